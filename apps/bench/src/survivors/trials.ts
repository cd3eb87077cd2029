import { autopilotInputs, World } from "@cosmic/core";
import game, { Enemy, Hearth, MOST_ENEMIES } from "@cosmic/last-lantern";
import { cpuMs, median } from "../timing.ts";

/**
 * Milliseconds for a step of Last Lantern: the median, over a night that the autopilot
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
