import * as v from "valibot";
import type { DataRecord } from "./data.ts";
import { record, whole } from "./header.ts";

/** What JSON cannot show about one object among a flyer's fields. */
export type ObjectNote = {
  /** The keys that lead to the object from the flyer. */
  at: (string | number)[];
  /** Its keys, if their order is not the default's. */
  keys?: string[];
  /** How far it is closed to change. */
  lock?: "frozen" | "sealed" | "inextensible";
  /** Objects with equal contents and the same `id` are one object. */
  id?: number;
  /** The keys that lead to it from the setup, if it is part of that. */
  setup?: string[];
};

/** One flyer in a save. */
export type SavedFlyer = {
  /** Its class's name in the game's `kinds`. */
  kind: string;
  /** The flyer's `id`. */
  id: number;
  /** Its other fields. */
  fields: DataRecord;
  /** Left out if there are none. A note about a field that a migration has removed is ignored. */
  notes?: ObjectNote[];
};

/** How a game finished. */
export type Ending = {
  /** A word for programs, such as `"won"` or `"lost"`. */
  readonly outcome: string;
  /** A sentence for players. */
  readonly message?: string;
  /** The message's colour. */
  readonly color?: string;
  /** The colour behind the message. */
  readonly background?: string;
};

/** A whole world between two steps, as plain data. */
export type Snapshot = {
  /** The seed that the game began from. */
  seed: number;
  /** The setup that the game began from. */
  setup: DataRecord;
  /** The version whose rules the game keeps, if that is older than the file's. */
  rulesVersion?: number;
  /** The hash of each resource that is referred to, by its name. */
  resources?: Record<string, string>;
  /** How many steps have been taken. */
  steps: number;
  /** The id that the next flyer will get. */
  nextId: number;
  /** The state of the random stream. */
  random: number[];
  /** What each player held in the last step, so that a held key is not a new press on loading. */
  held: DataRecord[];
  /** How the game finished, if it has. */
  ending: Ending | null;
  /** Every flyer, oldest first. */
  flyers: SavedFlyer[];
};

/** The part of a snapshot that says how the game began. */
export type GameStart = Pick<Snapshot, "seed" | "setup" | "rulesVersion" | "resources">;

export function originEntries(): {
  [Key in keyof Required<GameStart>]: v.GenericSchema<unknown, Required<GameStart>[Key]>;
} {
  return {
    seed: whole(0, 0xffffffff),
    setup: record(),
    rulesVersion: v.exactOptional(whole(1)),
    resources: v.exactOptional(v.record(v.string(), v.string())),
  };
}

function noteSchema(): v.GenericSchema<unknown, ObjectNote> {
  const keys = v.exactOptional(v.array(v.string()));
  return v.object({
    at: v.array(v.union([v.string(), v.number()])),
    keys,
    lock: v.exactOptional(v.picklist(["frozen", "sealed", "inextensible"])),
    id: v.exactOptional(whole(0)),
    setup: keys,
  });
}

export function snapshotSchema(): v.GenericSchema<unknown, Snapshot> {
  const words = v.exactOptional(v.string());
  const notes = v.exactOptional(v.array(noteSchema()));
  return v.object({
    ...originEntries(),
    steps: whole(0),
    nextId: whole(1, Number.MAX_SAFE_INTEGER),
    random: v.pipe(
      v.array(whole(-0x80000000, 0x7fffffff)),
      // A stream of all zeros never leaves zero.
      v.check(
        (state) => state.length === 4 && state.some(Boolean),
        "expected 4 numbers, not all 0",
      ),
    ),
    held: v.array(record()),
    ending: v.nullable(
      v.object({ outcome: v.string(), message: words, color: words, background: words }),
    ),
    flyers: v.array(v.object({ kind: v.string(), id: whole(1), fields: record(), notes })),
  });
}
