import { checkGame, checkSaves, run, setScene } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { Ship, Star } from "./flyers.ts";
import game from "./game.ts";

test("the ship catches a star across the edge of the map", () => {
  const world = setScene(game, (step) => {
    step.add(new Ship(), { x: 780, y: 300 });
    step.add(new Star(), { x: 40, y: 300 });
  });
  run(world, 30);
  expect(world.score()).toBe(1);
});

test("the autopilot wins, and the game saves and replays bit for bit", () => {
  const world = checkGame(game, { seed: 1, steps: 1800 });
  expect(world.ending?.outcome).toBe("won");
}, 60_000);

// Add a save at each release. Before the first, replace this one whenever it no longer fits.
test("the saves of earlier releases still open", () => {
  checkSaves(game, new URL("../saves", import.meta.url));
});
