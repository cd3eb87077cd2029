import * as v from "valibot";
import type { Data } from "./data.ts";
import { check, openFile, whole } from "./header.ts";
import { checkLength } from "./limits.ts";
import { keepsFields, migrate, type VersionedGame } from "./migrations.ts";
import { type GameStart, originEntries, type Snapshot, snapshotSchema } from "./snapshot.ts";

/** A number of steps, then what was held during them: each control of each player in turn. */
export type InputRun = [steps: number, ...values: Data[]];

/** A recording of a game, as plain data. */
export type Replay = {
  /** A seed and a setup, or a whole snapshot if recording began in mid-game. */
  start: GameStart | Snapshot;
  /** The controls' names, in the order that `inputs` gives their values. */
  controls: string[];
  /** What was held, from the first step on. */
  inputs: InputRun[];
  /** The world's hash after certain steps, in order. */
  hashes: [step: number, hash: string][];
};

/**
 * Reads a replay. One from an older version of the game has its start migrated. If that
 * changed any fields, its hashes are dropped, since they describe the old ones.
 * @throws {@link StateError} with the place and the cause.
 */
export function readReplay(game: VersionedGame, text: string): Replay {
  const { body, version } = openFile(text, "replay", game);
  const replay = check(replaySchema(), body);
  checkLength(replay.inputs);
  if (version === game.version) return replay;
  const start = migrateStart(replay.start, version, game);
  return { ...replay, start, hashes: keepsFields(version, game) ? replay.hashes : [] };
}

function replaySchema(): v.GenericSchema<unknown, Replay> {
  const opening = v.object(originEntries());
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
  const { seed, setup, rulesVersion } = migrate({ ...start, ...empty }, from, game);
  return { seed, setup, ...(rulesVersion && { rulesVersion }) };
}
