import { World } from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import { moonCaves, Pip, Tock } from "@cosmic/moon-caves";

/** A cave with Pip settled in one of its cells, and nobody there to interrupt her. */
export function visit(cave, column, row, rulesVersion?) {
  const world = World.start(moonCaves, { setup: { cave }, rulesVersion });
  arrange(world, (step) => {
    for (const tock of step.every(Tock)) step.remove(tock);
  });
  const pip = world.first(Pip);
  pip.position = { x: 16 * column + 8, y: 16 * row + 9 };
  run(world, 2);
  return { world, pip };
}

/** How many pixels Pip rises, at most, over some steps. */
export function riseOf(world, steps, driver) {
  const pip = world.first(Pip);
  const start = pip.y;
  let top = start;
  for (let step = 0; step < steps; step++) {
    run(world, 1, driver);
    top = Math.min(top, pip.y);
  }
  return start - top;
}
