import * as v from "valibot";
import type { Data, DataRecord } from "./data.ts";
import { check, openFile, record, whole } from "./header.ts";
import { checkLength } from "./limits.ts";
import { migrate, type VersionedGame } from "./migrations.ts";
import { type Snapshot, seedSchema, snapshotSchema } from "./snapshot.ts";

/** A number of steps, then what was held during them: each control of each player in turn. */
export type InputRun = [steps: number, ...values: Data[]];

/** A game's course, as plain data. */
export type Replay = {
  /** A seed and a setup, or a whole snapshot if recording began in mid-game. */
  start: { seed: number; setup: DataRecord } | Snapshot;
  /** The controls' names, in the order that `inputs` gives their values. */
  controls: string[];
  inputs: InputRun[];
  /** The world's hash after certain steps, in order. */
  hashes: [step: number, hash: string][];
};

/**
 * Reads a replay. One from an older version of the game has its start migrated and its hashes
 * dropped, since they describe fields that have changed.
 * @throws {@link StateError} with the place and the cause.
 */
export function readReplay(game: VersionedGame, text: string): Replay {
  const { body, version } = openFile(text, "replay", game);
  const replay = check(replaySchema(), body);
  checkLength(replay.inputs);
  if (version === game.version) return replay;
  return { ...replay, start: migrateStart(replay.start, version, game), hashes: [] };
}

function replaySchema(): v.GenericSchema<unknown, Replay> {
  const opening = v.object({ seed: seedSchema(), setup: record() });
  const run = v.custom<InputRun>(
    (value) => Array.isArray(value) && Number.isInteger(value[0]) && value[0] > 0,
    "expected a list that begins with a number of steps",
  );
  return v.object({
    start: v.lazy((start) => ("steps" in Object(start) ? snapshotSchema() : opening)),
    controls: v.array(v.string()),
    inputs: v.array(run),
    hashes: v.array(v.tuple([whole(0), v.string()])),
  });
}

function migrateStart(start: Replay["start"], from: number, game: VersionedGame): Replay["start"] {
  if ("steps" in start) return migrate(start, from, game);
  const empty = { steps: 0, nextId: 1, random: [], held: [], ending: null, flyers: [] };
  const { seed, setup } = migrate({ ...start, ...empty }, from, game);
  return { seed, setup };
}
