import { readFileSync } from "node:fs";
import { World } from "@cosmic/core";
import { checkGame, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import rocks from "./rocks.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the README shows this game, whole", () => {
  expect(read("../../README.md")).toContain(read("rocks.ts"));
});

test("it can be won by spinning and firing, and it saves and replays", () => {
  const world = World.start(rocks, { seed: 1 });
  runUntil(world, () => world.ending, {
    driver: ({ steps }) => ({ turn: 1, fire: steps % 2 === 0 }),
  });
  expect(world.ending.outcome).toBe("won");
  expect(checkGame(rocks, { steps: 60 }).steps).toBe(60);
});
