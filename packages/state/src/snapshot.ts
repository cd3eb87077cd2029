import * as v from "valibot";
import type { DataRecord } from "./data.ts";
import { record, whole } from "./header.ts";

/** One flyer in a save. */
export type SavedFlyer = {
  /** Its class's name in the game's `kinds`. */
  kind: string;
  id: number;
  fields: DataRecord;
};

/** How a game finished. */
export type Ending = {
  /** A word for programs, such as `"won"` or `"lost"`. */
  readonly outcome: string;
  /** A sentence for players. */
  readonly message?: string;
  /** The message's colour, and the colour behind it. */
  readonly color?: string;
  readonly background?: string;
};

/** A whole world between two steps, as plain data. */
export type Snapshot = {
  seed: number;
  setup: DataRecord;
  steps: number;
  nextId: number;
  random: number[];
  /** What each player held in the last step, so that a held key is not a new press on loading. */
  held: DataRecord[];
  ending: Ending | null;
  /** Oldest first. */
  flyers: SavedFlyer[];
};

export function seedSchema(): v.GenericSchema<number> {
  return whole(0, 0xffffffff);
}

export function snapshotSchema(): v.GenericSchema<unknown, Snapshot> {
  const words = v.exactOptional(v.string());
  return v.object({
    seed: seedSchema(),
    setup: record(),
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
    flyers: v.array(v.object({ kind: v.string(), id: whole(1), fields: record() })),
  });
}
