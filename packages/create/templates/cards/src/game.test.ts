import { World } from "@cosmic/core";
import { checkGame, checkSaves } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { FACE_DOWN } from "./cards.ts";
import { Hand, Table } from "./flyers.ts";
import game from "./game.ts";

test("a player sees their own cards, and only the backs of the rest", () => {
  const seen = World.start(game, { seed: 1 }).seenBy(0);
  const [mine, theirs] = seen.every(Hand);
  expect(mine?.cards).not.toContain(FACE_DOWN);
  expect(theirs?.cards).toEqual(Array(7).fill(FACE_DOWN));
  expect(new Set(seen.first(Table)?.deck)).toEqual(new Set([FACE_DOWN]));
});

test("four bots play to a win, and no picture needs a secret", () => {
  const world = checkGame(game, { seed: 1, setup: { players: 4 }, steps: 300 });
  const [winner = -1] = world.ending?.winners ?? [];
  expect(world.every(Hand)[winner]?.cards).toEqual([]);
  expect(world.score(winner)).toBeGreaterThan(0);
}, 60_000);

// Add a save at each release. Before the first, replace this one whenever it no longer fits.
test("the saves of earlier releases still open, and so will their stored matches", () => {
  checkSaves(game, new URL("../saves", import.meta.url));
});
