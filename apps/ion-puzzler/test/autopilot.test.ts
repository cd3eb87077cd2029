import { World } from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import ionPuzzler, { Dropper } from "@cosmic/ion-puzzler";
import { expect, test } from "vitest";
import { scene } from "./scenes.ts";

const THREE_MINUTES = 3 * 60 * 60;

test.each([
  ["normal", 95, 100],
  ["easy", 9, 10],
  ["hard", 9, 10],
])(
  "on %s the autopilot wins at least %d of %d seeds, with the arrows alone",
  (speed, least, seeds) => {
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
    expect(wins).toBeGreaterThanOrEqual(least);
    expect(values).toEqual(new Set([-1, 0, 1]));
  },
  // A hundred whole games, on a machine that may be busy.
  600_000,
);

test("it can take over an untidy store, and use the edge columns", () => {
  const store = ["..B..", ".GR..", ".BGR.", ".GBG.", ".BRD."];
  const world = scene({ store, fighter: { x: 70, y: 430 }, score: 60 });
  arrange(world, (step) => step.add(new Dropper()));
  run(world, THREE_MINUTES, ionPuzzler.autopilot);
  expect(world.ending?.outcome).toBe("won");
});
