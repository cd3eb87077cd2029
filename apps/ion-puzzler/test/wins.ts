import { World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import ionPuzzler from "@cosmic/ion-puzzler";

export const THREE_MINUTES = 3 * 60 * 60;

/** How many of the first seeds the autopilot wins, and the values that it gave the controls. */
export function winsOn(speed, seeds) {
  const values = new Set();
  const watched = (world) => {
    const keys = ionPuzzler.autopilot(world, 0);
    for (const value of Object.values(keys)) values.add(value);
    return keys;
  };
  let wins = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const world = World.start(ionPuzzler, { seed, setup: { speed } });
    run(world, THREE_MINUTES, watched);
    if (world.ending?.outcome === "won") wins++;
  }
  return { wins, values };
}
