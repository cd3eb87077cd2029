import { World } from "@cosmic/core";
import { checkGame, checkSaves, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import game from "./game.ts";

test("a wrestler who steps out gives the bout to the other", () => {
  const world = World.start(game, { seed: 1 });
  runUntil(world, () => world.score(0) + world.score(1) > 0, {
    driver: (_, player) => (player === 0 ? { lean: { x: -1, y: 0 } } : {}),
  });
  expect([world.score(0), world.score(1)]).toEqual([0, 1]);
});

test("two bots' bout saves, replays and rolls back bit for bit", () => {
  const world = checkGame(game, { seed: 1, steps: 900 });
  expect(world.score(0) + world.score(1)).toBeGreaterThan(0);
}, 60_000);

// Add a save at each release. Before the first, replace this one whenever it no longer fits.
test("the saves of earlier releases still open", () => {
  checkSaves(game, new URL("../saves", import.meta.url));
});
