import { turnBetween } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import { Bolt, Crate, Drum, Pane, Plank, SeeSaw, sounds } from "@cosmic/crater-rally";
import { expect, test } from "vitest";
import { put, race, timesHeard } from "./support.ts";

test("crates stand until they are hit, and are stacked again for the next lap", () => {
  const world = race();
  const places = () =>
    world
      .every(Crate)
      .map(({ x }) => Math.round(x))
      .sort();
  const stacked = places();
  expect(world.every(Crate).filter(({ isAsleep }) => isAsleep)).toHaveLength(14);
  run(world, 120, { drive: 1 });
  expect(places()).not.toEqual(stacked);
  run(world, 180, { drive: 1 });
  expect(places()).toEqual(stacked);
});

test.each([
  ["glass shatters", "glass", Pane],
  ["a drum explodes", "cinder", Drum],
  ["a mast snaps", "dust", Bolt],
] as const)("%s", (_, track, Kind) => {
  const world = race({ track });
  const [thing] = world.every(Kind);
  put(world, (thing.x ?? thing.anchorA.x) - 150, { speed: 500 });
  expect(world.find(Kind, thing.id)).toBe(thing);
  run(world, 30, { drive: 1 });
  expect(world.find(Kind, thing.id)).toBeUndefined();
});

test("the bridge gives under a buggy, and holds it", () => {
  const world = race();
  const plank = world.every(Plank)[2];
  const { x, y } = plank;
  const buggy = put(world, x);
  expect(timesHeard(run(world, 30), sounds.rescue)).toBe(0);
  expect(plank.y).toBeGreaterThan(y + 2);
  expect(buggy.y).toBeLessThan(plank.y);
});

test("the see-saw tips under a buggy, and tips back", () => {
  const world = race();
  const board = world.first(SeeSaw)!;
  put(world, board.x - 230, { speed: 250 });
  runUntil(world, () => turnBetween(0, board.angle) > 10, { driver: { drive: 0.5 }, limit: 120 });
  run(world, 150, { drive: 0.5 });
  expect(turnBetween(0, board.angle)).toBeLessThan(-10);
});

test("a buggy that meets its raised end gets through", () => {
  const world = race();
  const board = world.first(SeeSaw)!;
  board.angle = 15;
  const buggy = put(world, board.x - 190, { speed: 500 });
  expect(timesHeard(run(world, 70, { drive: 1 }), sounds.rescue)).toBe(0);
  expect(buggy.x).toBeGreaterThan(board.x + 200);
});
