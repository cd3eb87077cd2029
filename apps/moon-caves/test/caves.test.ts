import { loadWorld, World } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import {
  Cave,
  Crawler,
  Dialogue,
  Flood,
  Key,
  Lift,
  Logbook,
  Moonheart,
  Moth,
  moonCaves,
  Pip,
  Prickler,
  Results,
  Stalactite,
  Terrain,
} from "@cosmic/moon-caves";
import { expect, test } from "vitest";
import { riseOf, visit } from "./support.ts";

const tally = (world) => world.first(Logbook).total;
const tileAt = (world, column, row, layer) =>
  world.first(Terrain).cellAt(world, { x: 16 * column + 8, y: 16 * row + 8 }, layer)?.tile;

test("a crystal is counted once", () => {
  const { world } = visit(1, 25, 9);
  run(world, 30);
  expect([tally(world).crystals, world.score()]).toEqual([1, 10]);
});

test("spikes send Pip back to the last beacon", () => {
  const { world, pip } = visit(1, 61, 12);
  runUntil(world, () => pip.isHurt, { driver: { run: 1 }, limit: 200 });
  runUntil(world, () => !pip.isHurt);
  expect([pip.x, tally(world).tumbles]).toEqual([62 * 16 + 8, 1]);
});

test("cracked rock bears her weight, but not a slam or her helmet", () => {
  const { world, pip } = visit(1, 113, 12);
  run(world, 40);
  expect(tileAt(world, 113, 15, "ground").type).toBe("Cracked");
  run(world, 10, { jump: true });
  run(world, 60, { down: true });
  expect(pip.feet.y).toBeCloseTo(27 * 16);

  const below = visit(1, 99, 14).world;
  run(below, 20, { jump: true });
  expect(tileAt(below, 99, 12, "ground")).toBeUndefined();
});

test("a false wall clears when she walks into it, and there is a pearl behind", () => {
  const { world } = visit(1, 111, 26);
  expect(tileAt(world, 102, 25, "secrets")).toBeDefined();
  run(world, 75, { run: -1 });
  expect(tileAt(world, 102, 25, "secrets")).toBeUndefined();
  run(world, 20, { jump: true });
  expect(tally(world).pearls).toBe(1);
});

test("a brittle ledge gives way, and grows back", () => {
  const { world, pip } = visit(3, 71, 8);
  run(world, 25);
  expect(pip.onFloor).toBe(true);
  runUntil(world, () => pip.isHurt, { limit: 60 });
  expect(tileAt(world, 71, 9, "ground")).toBeUndefined();
  run(world, 150);
  expect(tileAt(world, 71, 9, "ground").type).toBe("Brittle");
});

test.each([
  {
    name: "crawler",
    kind: Crawler,
    cave: 1,
    from: "above",
    offset: { x: 0, y: -20 },
    hurts: false,
  },
  {
    name: "crawler",
    kind: Crawler,
    cave: 1,
    from: "the side",
    offset: { x: -9, y: -2 },
    hurts: true,
  },
  {
    name: "prickler",
    kind: Prickler,
    cave: 3,
    from: "above",
    offset: { x: 0, y: -20 },
    hurts: true,
  },
  { name: "moth", kind: Moth, cave: 2, from: "above", offset: { x: 0, y: -20 }, hurts: false },
  { name: "moth", kind: Moth, cave: 2, from: "below", offset: { x: 0, y: 8 }, hurts: true },
])("meeting $name from $from hurts: $hurts", ({ kind, cave, offset, hurts }) => {
  const { world, pip } = visit(cave, 6, 12);
  pip.position = world.first(kind).position.plus(offset);
  pip.onFloor = false;
  runUntil(world, () => pip.isHurt || pip.vy < 0, { limit: 30 });
  expect(pip.isHurt).toBe(hurts);
});

test("a glowcap throws her higher if she slams onto it", () => {
  const plain = riseOf(visit(2, 16, 13).world, 60);
  const slammed = riseOf(visit(2, 16, 13).world, 60, { down: true });
  expect(plain).toBeGreaterThan(64);
  expect(slammed - plain).toBeGreaterThan(48);
});

test("a lift carries her over the spikes", () => {
  const { world, pip } = visit(3, 15, 16);
  run(world, 230);
  expect(pip.floorId).toBe(world.first(Lift).id);
  expect(pip.x).toBeCloseTo(25.5 * 16);
});

test("a stalactite falls on her if she lingers, and misses if she runs", () => {
  const lingering = visit(3, 81, 8).world;
  const count = lingering.every(Stalactite).length;
  run(lingering, 60);
  expect([tally(lingering).tumbles, lingering.every(Stalactite).length]).toEqual([1, count - 1]);

  const running = visit(3, 79, 8).world;
  run(running, 90, { run: 1 });
  expect(tally(running).tumbles).toBe(0);
});

test("the Well's door stays shut while keys are left", () => {
  const { world } = visit(4, 25, 17);
  run(world, 10);
  expect([world.every(Key).length, world.first(Results)]).toEqual([3, undefined]);
});

test("a door sums the cave up, and then leads on with the score", () => {
  const { world } = visit(1, 208, 25);
  run(world, 60);
  expect([world.first(Results) !== undefined, world.first(Cave).number]).toEqual([true, 1]);
  run(world, 1, { jump: true });
  run(world, 2);
  expect([world.first(Cave).number, world.score()]).toEqual([2, 1200]);
});

test("the flood waits for the Moonheart, and ebbs when it has caught her", () => {
  const { world, pip } = visit(6, 5, 78);
  const flood = world.first(Flood);
  const { surface } = flood;
  run(world, 60);
  expect(flood.surface).toBe(surface);
  runUntil(world, () => !world.first(Moonheart), { driver: { run: 1 }, limit: 200 });
  runUntil(world, () => pip.isHurt, { limit: 600 });
  runUntil(world, () => !pip.isHurt);
  expect(flood.surface - pip.y).toBeGreaterThan(64);
});

test("Tock stops play until he has been heard, across a save, and then only speaks if asked", () => {
  const first = World.start(moonCaves);
  runUntil(first, () => first.first(Dialogue), { driver: { run: 1 }, limit: 100 });
  const { x } = first.first(Pip);
  run(first, 20, { run: 1 });
  const world = loadWorld(moonCaves, first.save());
  const pip = world.first(Pip);
  expect([pip.x, world.first(Dialogue).isTyping(world)]).toEqual([x, true]);

  runUntil(world, () => !world.first(Dialogue), {
    driver: ({ steps }) => ({ jump: steps % 2 === 0 }),
    limit: 14,
  });
  run(world, 5);
  expect([pip.onFloor, world.first(Dialogue)]).toEqual([true, undefined]);
  run(world, 1, { down: true });
  expect(world.first(Dialogue).pages[0]).toMatch(/^A visitor/);
  expect(world.prompt()).toMatch(/^Tock: A visitor/);
  runUntil(world, () => !world.first(Dialogue), { driver: { pick: "next" }, limit: 14 });
});
