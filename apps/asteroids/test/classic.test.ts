import asteroids, { Boulder, Bullet, ClassicShip, Stars } from "@cosmic/asteroids";
import { meanRadius, turnBetween, World } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { field, seeds, tap } from "./support.ts";

const setup = { mode: "classic" } as const;

/** A real opening, with the boulders stopped and heaped out of the ship's line of fire. */
function quietGame() {
  const world = World.start(asteroids, { setup });
  for (const boulder of world.every(Boulder)) Object.assign(boulder, { x: 0, y: 0, vx: 0, vy: 0 });
  return { world, ship: world.first(ClassicShip)! };
}

test.each(seeds(5))("game %i opens with a still ship among ten different rocks", (seed) => {
  const world = World.start(asteroids, { seed, setup });
  const ship = world.first(ClassicShip)!;
  const boulders = world.every(Boulder);
  expect(ship).toMatchObject({ vx: 0, vy: 0, angle: 0 });
  expect(new Set(boulders.flatMap(({ radius, angle }) => [radius, angle])).size).toBe(20);
  for (const boulder of boulders) {
    const { corners, radius, velocity, spin } = boulder;
    expect(radius).toBe(meanRadius(corners));
    expect(world.space.distance(ship, boulder)).toBeGreaterThan(ship.radius + radius);
    expect(Math.abs(velocity.length - 15)).toBeLessThanOrEqual(5);
    expect(Math.abs(spin)).toBeLessThanOrEqual(90);
    for (const [at, { angle }] of corners.entries()) {
      expect(turnBetween(angle, (360 * at) / corners.length)).toBeCloseTo(0);
    }
  }
});

test("a rock drifts straight and spins at its own rate", () => {
  const world = World.start(asteroids, { setup });
  const boulder = world.first(Boulder)!;
  const { position, velocity, angle, spin } = boulder;
  run(world, 60);
  expect(world.space.distance(boulder, position.plus(velocity))).toBeCloseTo(0);
  expect(turnBetween(angle, boulder.angle)).toBeCloseTo(spin);
});

test("the ship turns both ways, thrusts forward and has no hyperspace", () => {
  const { world, ship } = quietGame();
  run(world, 30, { turn: -1 });
  expect(ship.angle).toBeCloseTo(270);
  run(world, 30, { thrust: true, jump: true });
  expect([ship.x, ship.vx, ship.vy]).toEqual([400, 0, -30].map((value) => expect.closeTo(value)));
});

test("three bullets fly at most, each from the nose with a head start, for six seconds", () => {
  const { world, ship } = quietGame();
  world.step({ fire: true });
  const first = world.first(Bullet)!;
  expect(first).toMatchObject({ x: ship.x + 22 + 10, vx: 100, vy: 0, radius: 3, age: 0 });
  for (const _ of seeds(5)) tap(world, "fire");
  expect(world.every(Bullet)).toHaveLength(3);
  runUntil(world, () => world.first(Bullet) !== first);
  expect(first.age).toBeGreaterThan(6);
  expect(first.age).toBeLessThan(6.02);
});

test("one bullet takes one rock, which does not split, and spares other bullets", () => {
  const world = field(
    (step) => {
      for (const _ of seeds(2)) step.add(new Boulder(), { x: 100, y: 100, radius: 40 });
      for (const x of [143, 300, 300]) step.add(new Bullet(), { x, y: 100 });
    },
    { setup },
  );
  world.step();
  expect([world.every(Boulder).length, world.every(Bullet).length]).toEqual([1, 2]);
});

test("a rock loses the game", () => {
  const { world, ship } = quietGame();
  world.first(Boulder)!.position = ship;
  world.step();
  expect([world.ending?.outcome, world.first(ClassicShip)]).toEqual(["lost", undefined]);
});

test("so does running into a bullet", () => {
  const { world } = quietGame();
  run(world, 300, { fire: true, thrust: true });
  expect([world.ending?.outcome, world.every(Boulder).length]).toEqual(["lost", 10]);
});

test("clearing the rocks wins it", () => {
  const world = World.start(asteroids, { seed: 1, setup });
  runUntil(world, () => world.ending, { driver: asteroids.autopilot, limit: 5000 });
  expect([world.ending?.outcome, world.every(Boulder), world.score()]).toEqual(["won", [], 1000]);
});

test("twenty stars stay put and twinkle by ten at a time, within 0 to 255", () => {
  const { world } = quietGame();
  const { stars } = world.first(Stars)!;
  const places = stars.map(({ x, y }) => ({ x, y }));
  const changes = new Set();
  const levels = seeds(600).flatMap(() => {
    const before = stars.map((star) => star.brightness);
    world.step();
    for (const [at, star] of stars.entries()) changes.add(star.brightness - before[at]!);
    return before;
  });
  expect(changes).toEqual(new Set([-10, 0, 10]));
  expect(levels.filter((level) => level < 0 || level > 255)).toEqual([]);
  expect(places).toHaveLength(20);
  expect(stars).toMatchObject(places);
});
