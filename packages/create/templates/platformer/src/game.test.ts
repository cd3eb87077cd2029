import { Camera, World } from "@cosmic/core";
import { checkGame, checkSaves, run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import game from "./game.ts";

test("a hero who never jumps takes two coins and falls into the first gap", () => {
  const world = World.start(game);
  run(world, 240, { run: 1 });
  expect([world.score(), world.ending?.message]).toEqual([2, "Mind the gap"]);
});

test("the autopilot takes the camera to the flag, and the game saves and replays bit for bit", () => {
  const world = checkGame(game, { seed: 1, steps: 1800 });
  expect(world.ending?.outcome).toBe("won");
  expect(world.first(Camera)?.position.x).toBeGreaterThan(2400);
}, 60_000);

// Add a save at each release. Before the first, replace this one whenever it no longer fits.
test("the saves of earlier releases still open", () => {
  checkSaves(game, new URL("../saves", import.meta.url));
});
