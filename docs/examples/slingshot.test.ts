import { readFileSync } from "node:fs";
import { polar, World } from "@cosmic/core";
import { checkGame, run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import slingshot from "./slingshot.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function outcomeOf(angles) {
  const world = World.start(slingshot);
  for (const angle of angles) {
    const aim = polar(180 - angle, 90).plus({ x: 110, y: 250 });
    run(world, 2, { aim, pull: true });
    run(world, 150, { aim });
  }
  run(world, 300);
  return world.ending?.outcome;
}

test("the manual shows this game, whole", () => {
  expect(read("../physics.md")).toContain(read("slingshot.ts"));
});

test("the tower stands by itself, good shots win, and bad ones lose", () => {
  expect(outcomeOf([])).toBeUndefined();
  expect(outcomeOf([16, 10, 10, 8, 8])).toBe("won");
  expect(outcomeOf([170, 170, 170, 170, 170])).toBe("lost");
  expect(checkGame(slingshot, { steps: 60 }).steps).toBe(60);
});
