import { checkGame } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import game from "./game.ts";

test.each([1, 2] as const)("it saves and replays bit for bit, for %i", (players) => {
  expect(checkGame(game, { seed: 1, steps: 300, setup: { players } }).score()).toBeGreaterThan(0);
});
