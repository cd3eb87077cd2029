import { autopilotInputs, World } from "@cosmic/core";
import { Enemy } from "@cosmic/docs/survivors/enemy.ts";
import game from "@cosmic/docs/survivors/game.ts";
import { Hearth } from "@cosmic/docs/survivors/hearth.ts";
import { MOST_ENEMIES } from "@cosmic/docs/survivors/night.ts";
import { cpuMs, median } from "../timing.ts";

/**
 * Milliseconds for a step of the survivors example: the median, over a night that the autopilot
 * plays, of the steps with at least 95% of its 2,000 enemies. The autopilot itself is not timed.
 */
export function survivorsStep(): number {
  const world = World.start(game, { seed: 1 });
  (world.first(Hearth) as Hearth).hearts = Number.POSITIVE_INFINITY;
  const times: number[] = [];
  while (!world.ending) {
    const inputs = autopilotInputs(world);
    const isCrowded = world.every(Enemy).length >= 0.95 * MOST_ENEMIES;
    const isPaused = world.choices(0).length > 0;
    const ms = cpuMs(() => world.step(...inputs));
    if (isCrowded && !isPaused) times.push(ms);
  }
  if (times.length < 600) throw new Error(`expected 600 crowded steps, found ${times.length}`);
  return median(times);
}
