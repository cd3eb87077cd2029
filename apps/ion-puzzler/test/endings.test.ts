import { World } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import ionPuzzler, { Fighter } from "@cosmic/ion-puzzler";
import { expect, test } from "vitest";
import {
  nearEndings,
  PLAY_MIDDLE,
  pictureOf,
  release,
  releaseOver,
  scene,
  settle,
} from "./scenes.ts";

test.each([
  ["won", "won", "Congratulations! You Won!", "yellow"],
  [
    "overflowed",
    "lost",
    "Opps! Ionised particles are not successfully lined in the storage!",
    "orange",
  ],
  ["clogged", "lost", "Opps! Debris are filled in the storage!", "black"],
  ["crushed", "lost", "Opps! Space Fighter has been destroyed!", "red"],
])("a game that is %s ends in the exact words and colour", (name, outcome, message, color) => {
  const world = nearEndings[name]();
  run(world, 120);
  expect(world.ending).toMatchObject({ outcome, message, color });
});

test("95 points, five debris and a column of five end nothing", () => {
  const world = scene({ store: ["R....", "D....", "D....", "DD..."], score: 95 });
  releaseOver(world, "D", 0);
  run(world, 300);
  expect(pictureOf(world)).toEqual(["D....", "R....", "D....", "D....", "DD..."]);
  expect(world.ending).toBeUndefined();
});

test("a piece waits on a full column that is about to clear", () => {
  const world = scene({ store: ["G....", "G....", "G....", "B....", "R...."] });
  releaseOver(world, "R", 0);
  settle(world);
  expect(world.ending).toBeUndefined();
  expect(pictureOf(world)).toEqual(["R....", "B....", "R...."]);
});

test("a win beats a loss in the same frame", () => {
  const [short, enough] = [90, 95].map((score) => {
    // The cap meets one debris in the very step that finds six in storage.
    const world = scene({ store: ["DDD..", "DDD.."], score });
    release(world, "D", 200, PLAY_MIDDLE - 101);
    run(world, 1);
    return [world.score(), world.ending?.outcome];
  });
  expect(short).toEqual([95, "lost"]);
  expect(enough).toEqual([100, "won"]);
});

test("an idle fighter is destroyed about four seconds after the countdown", () => {
  const seconds = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const world = World.start(ionPuzzler, { seed });
    runUntil(world, () => world.ending);
    expect(world.ending.message).toContain("destroyed");
    return world.time - 3;
  });
  expect(Math.min(...seconds)).toBeCloseTo(4.1, 1);
});

test("two pieces must lie on the fighter for a full half second, so moving away saves it", () => {
  const world = nearEndings.crushed();
  const { strain } = world.first(Fighter);
  runUntil(world, () => strain.running);
  const [stayed, fled] = [world.clone(), world];
  run(stayed, 29);
  expect(stayed.ending).toBeUndefined();
  run(stayed, 1);
  expect(stayed.ending?.color).toBe("red");
  run(fled, 12);
  run(fled, 180, { across: 1 });
  expect(fled.ending).toBeUndefined();
});

test("two pieces side by side destroy it too", () => {
  const world = scene();
  release(world, "R", 160, PLAY_MIDDLE - 110);
  release(world, "G", 240, PLAY_MIDDLE - 110);
  run(world, 120);
  expect(world.ending?.color).toBe("red");
});

test("one piece can lie there for ever, while others pass by", () => {
  const world = scene();
  release(world, "R", 200, PLAY_MIDDLE - 100);
  release(world, "G", 320, 200);
  run(world, 600);
  expect(world.ending).toBeUndefined();
});
