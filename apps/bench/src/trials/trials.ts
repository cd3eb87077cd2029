import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { check2d } from "../games/check2d.ts";
import { bruteForceHits, culling, ordinaryGame } from "../games/trials.ts";
import { rigidRace, rigidRollback, rigidScale, rigidSleep } from "../rigid/trials.ts";
import { survivorsStep } from "../survivors/trials.ts";
import { roomCosts } from "../tiles/rooms.ts";
import { digCosts, mapCosts, pathCost, walkers } from "../tiles/trials.ts";
import { cliff } from "./cliffs.ts";
import { bytesPerBody, bytesUnderChurn, saving } from "./memory.ts";
import { race } from "./race.ts";
import { asteroidsSpeed, warriorSpeed } from "./small-worlds.ts";

export const TRIALS = {
  race,
  cliff,
  saving,
  bytesPerBody,
  bytesUnderChurn,
  asteroidsSpeed,
  warriorSpeed,
  ordinaryGame,
  bruteForceHits,
  culling,
  check2d,
  walkers,
  mapCosts,
  digCosts,
  pathCost,
  roomCosts,
  survivorsStep,
  rigidRace,
  rigidRollback,
  rigidSleep,
  rigidScale,
};

type Trials = typeof TRIALS;

/** Runs a trial in a process of its own, so that none is slowed by what the engine learnt from another. */
export function trial<Name extends keyof Trials>(
  name: Name,
  ...parameters: Parameters<Trials[Name]>
): Awaited<ReturnType<Trials[Name]>> {
  const script = join(import.meta.dirname, "trial.js");
  const command = ["--expose-gc", script, name, JSON.stringify(parameters)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}
