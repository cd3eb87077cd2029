import type { World } from "@cosmic/core";
import { oneLine } from "../console/errors.ts";

/** Prints how a world stands, for a person or for a script. */
export function printSummary(world: World, asJson = false): void {
  const { steps } = world;
  const [game, score, hash] = [world.game.name, world.score(), world.hash()];
  const outcome = world.ending?.outcome ?? null;
  const taken = `${steps} ${steps === 1 ? "step" : "steps"}`;
  const line = asJson
    ? JSON.stringify({ game, steps, outcome, score, hash })
    : oneLine(`${game}: ${outcome ?? "running"} after ${taken}, score ${score}, hash ${hash}`);
  process.stdout.write(`${line}\n`);
}
