import { arrange, checkGame, run } from "@cosmic/core/testing";
import ionPuzzler, { Dropper } from "@cosmic/ion-puzzler";
import { expect, test } from "vitest";
import { scene } from "./scenes.ts";
import { THREE_MINUTES, winsOn } from "./wins.ts";

test.each(["easy", "normal", "hard"])(
  "on %s the autopilot wins at least 9 of 10 seeds, with the arrows alone",
  (speed) => {
    const { wins, values } = winsOn(speed, 10);
    expect(wins).toBeGreaterThanOrEqual(9);
    expect(values).toEqual(new Set([-1, 0, 1]));
  },
);

test("it can take over an untidy store, and use the edge columns", () => {
  const store = ["..B..", ".GR..", ".BGR.", ".GBG.", ".BRD."];
  const world = scene({ store, fighter: { x: 70, y: 430 }, score: 60 });
  arrange(world, (step) => step.add(new Dropper()));
  run(world, THREE_MINUTES, ionPuzzler.autopilot);
  expect(world.ending?.outcome).toBe("won");
});

test.each([
  ["the autopilot", undefined],
  ["random keys", "random"],
])("a game played by %s is deterministic, and survives a reload before every step", (_, driver) => {
  const world = checkGame(ionPuzzler, { seed: 3, steps: 1200, driver });
  expect(world.steps).toBeGreaterThan(600);
});
