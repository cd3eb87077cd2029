import * as v from "valibot";
import type { Data, DataRecord } from "./data.ts";
import { record, whole } from "./header.ts";
import { type Layouts, layoutsSchema } from "./layouts.ts";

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
  /** For a class's constant: the hash of its data, and then the keys that lead to it. */
  constant?: string[];
};

/** One flyer in a save. */
export type SavedFlyer = {
  /** Its class's name in the game's `kinds`. */
  kind: string;
  /** The flyer's `id`. */
  id: number;
  /** Its other fields. */
  fields: DataRecord;
  /** The remembered room that it waits in, if it is not in play. */
  room?: string;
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
  /** The players who won, from 0. Hosts give their names. */
  readonly winners?: readonly number[];
};

/** Who has one of a game's seats. */
export type Seat = {
  /** The name of the person or the bot. */
  readonly name: string;
  /** A seat is `"empty"` if nobody has taken it, or its player has left. */
  readonly type: "person" | "bot" | "empty";
  /** The part of the player's profile that the game shares. */
  readonly profile?: Data;
};

/** What stands in for the secrets of a world that holds only what one player may know. */
export type Veil = {
  /** Whose world it is, or -1 for a watcher's. */
  player: number;
  /** That player's choices, and their prompt. */
  choices: DataRecord[];
  prompt: string;
  /** Every player's score. */
  scores: number[];
};

/** A whole world between two steps, as plain data. */
export type Snapshot = {
  /** The seed that the game began from. */
  seed: number;
  /** The setup that the game began from. */
  setup: DataRecord;
  /** The version whose rules the game keeps, if that is older than the file's. */
  rulesVersion?: number;
  /** The version of the engine that wrote it. */
  engine?: number;
  /** The version of the profile in its setup, if it has one. */
  profileVersion?: number;
  /** Who has each seat, unless all are people with no names. */
  players?: Seat[];
  /** The fields that each kind had when the file was written. */
  layouts?: Layouts;
  /** For each list in a resource whose entries have no names: the hash of each entry. */
  lists?: Record<string, string[]>;
  /** In a replay, or a save of format 1: the hash of each resource, by its name. */
  resources?: Record<string, string>;
  /** Set once a migration has run, by which the author has answered for what changed. */
  isMigrated?: boolean;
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
  /** Present if it holds only what one player may know. */
  veil?: Veil;
};

/** The part of a snapshot that says how the game began. */
export type GameStart = Omit<Snapshot, Progress | "flyers" | "veil">;

type Progress = "steps" | "nextId" | "random" | "held" | "ending";

type Origin = Required<Omit<GameStart, "isMigrated">>;

export function originEntries(): { [Key in keyof Origin]: v.GenericSchema<unknown, Origin[Key]> } {
  return {
    seed: whole(0, 0xffffffff),
    setup: record(),
    rulesVersion: v.exactOptional(whole(1)),
    engine: v.exactOptional(whole(1)),
    profileVersion: v.exactOptional(whole(1)),
    players: v.exactOptional(v.array(seatSchema())),
    layouts: v.exactOptional(layoutsSchema()),
    lists: v.exactOptional(v.record(v.string(), v.array(v.string()))),
    resources: v.exactOptional(v.record(v.string(), v.string())),
  };
}

export function seatSchema(): v.GenericSchema<unknown, Seat> {
  return v.object({
    name: v.string(),
    type: v.picklist(["person", "bot", "empty"]),
    profile: v.exactOptional(v.custom<Data>(() => true)),
  });
}

function noteSchema(): v.GenericSchema<unknown, ObjectNote> {
  const keys = v.exactOptional(v.array(v.string()));
  return v.object({
    at: v.array(v.union([v.string(), v.number()])),
    keys,
    lock: v.exactOptional(v.picklist(["frozen", "sealed", "inextensible"])),
    id: v.exactOptional(whole(0)),
    setup: keys,
    constant: keys,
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
      v.object({
        outcome: v.string(),
        message: words,
        color: words,
        background: words,
        winners: v.exactOptional(v.array(whole(0))),
      }),
    ),
    flyers: v.array(
      v.object({ kind: v.string(), id: whole(1), fields: record(), room: words, notes }),
    ),
    veil: v.exactOptional(
      v.object({
        player: whole(-1),
        choices: v.array(record()),
        prompt: v.string(),
        scores: v.array(v.number()),
      }),
    ),
  });
}
