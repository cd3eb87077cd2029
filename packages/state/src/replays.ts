import * as v from "valibot";
import type { Data } from "./data.ts";
import { check, openFile, whole } from "./header.ts";
import { checkLayouts } from "./layouts.ts";
import { checkLength } from "./limits.ts";
import { keepsFields, migrate, type VersionedGame } from "./migrations.ts";
import {
  type GameStart,
  originEntries,
  type Seat,
  type Snapshot,
  seatSchema,
  snapshotSchema,
} from "./snapshot.ts";
import { StateError } from "./state-error.ts";
import { ENGINE_VERSION } from "./writing.ts";

/** A number of steps, then what was held during them: each control of each player in turn. */
export type InputRun = [steps: number, ...values: Data[]];

/** A seat that changed hands, as part of the input of the step after this one. */
export type Seating = [step: number, player: number, seat: Seat];

/** A recording of a game, as plain data. */
export type Replay = {
  /** A seed and a setup, or a whole snapshot if recording began in mid-game. */
  start: GameStart | Snapshot;
  /** The controls' names, in the order that `inputs` gives their values. */
  controls: string[];
  /** What was held, from the first step on. */
  inputs: InputRun[];
  /** The changes of seat, in order, if there were any. */
  seatings?: Seating[];
  /** The world's hash after certain steps, in order. */
  hashes: [step: number, hash: string][];
};

/**
 * Reads a replay. One from an older version of the game has its start migrated. If that
 * changed any fields, its hashes are dropped, since they describe the old ones.
 * @throws {@link StateError} with the place and the cause.
 */
export function readReplay(game: VersionedGame, text: string): Replay {
  const { body, version, isFormat1 } = openFile(text, "replay", game);
  const replay = check(replaySchema(), body);
  checkLength(replay.inputs);
  const engine = isFormat1 ? 1 : (replay.start.engine ?? ENGINE_VERSION);
  if (engine > ENGINE_VERSION) {
    const cause = `${engine} is newer than ${ENGINE_VERSION}; update Cosmic to play this replay`;
    throw new StateError(`start.engine: ${cause}`, { reason: "newer" });
  }
  replay.start.engine = engine;
  if ("steps" in replay.start) checkLayouts(replay.start.flyers, replay.start.layouts);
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
    seatings: v.exactOptional(v.array(v.tuple([whole(0), whole(0), seatSchema()]))),
    hashes: v.array(v.tuple([whole(0), v.string()])),
  });
}

function migrateStart(start: Replay["start"], from: number, game: VersionedGame): Replay["start"] {
  if ("steps" in start) return migrate(start, from, game);
  const empty = { steps: 0, nextId: 1, random: [], held: [], ending: null, flyers: [] };
  const migrated = migrate({ ...start, ...empty }, from, game);
  const { steps, nextId, random, held, ending, flyers, ...origin } = migrated;
  return origin;
}
