import asteroids, { Scoreboard } from "@cosmic/asteroids";
import { sceneOf, World } from "@cosmic/core";
import { checkGame, run, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";

test.each([
  ["arcade", { setup: {}, steps: 750 }],
  ["classic", { setup: { mode: "classic" }, steps: 300 }],
] as const)("%s saves, reloads and replays under the autopilot", (_, options) => {
  expect(checkGame(asteroids, { seed: 1, ...options }).score()).toBeGreaterThan(0);
});

test("the attract mode does too", () => {
  expect(checkGame(asteroids, { setup: { mode: "attract" }, steps: 100 }).steps).toBe(100);
});

test("so does a game for two at random, through a change of player", () => {
  const options = { seed: 0, setup: { players: 2 }, driver: "random", steps: 500 } as const;
  expect(checkGame(asteroids, options).first(Scoreboard)!.players[1]!.ships).toBeLessThan(4);
});

test("a ship left alone is soon lost, four times over", () => {
  const world = World.start(asteroids, { seed: 1 });
  runUntil(world, () => world.ending, { limit: 20_000 });
  expect([world.ending?.outcome, world.score()]).toEqual(["lost", 0]);
});

test("the autopilot survives three minutes and meets the small saucer", () => {
  const world = World.start(asteroids, { seed: 1 });
  run(world, 3 * 60 * 60, asteroids.autopilot);
  expect(world.ending).toBeUndefined();
  expect(world.score()).toBeGreaterThan(10_000);
});

test.each([
  ["arcade", 1024, 3, 4, 1],
  ["classic", 800, 0, 10, 0],
] as const)("a bot sees %s as plain data", (mode, width, ships, rocks, charge) => {
  const world = World.start(asteroids, { seed: 1, setup: { mode } });
  run(world, 240);
  world.step({ fire: true });
  const seen = asteroids.observe!(world, 0);
  expect(JSON.parse(JSON.stringify(seen))).toEqual(seen);
  expect(seen).toMatchObject({
    width,
    ships,
    score: 0,
    ship: { x: width / 2, angle: 0, charge },
    rocks: { length: rocks },
    shots: [{ vy: 0 }],
    saucers: [],
    enemyShots: [],
  });
});

test("classic is for one player", () => {
  const setup = { mode: "classic", players: 2 } as const;
  expect(() => World.start(asteroids, { setup })).toThrow("only the arcade mode is for two");
});

test("the frame lies square along the edges of the field", () => {
  const { marks } = sceneOf(World.start(asteroids, { setup: { mode: "classic" } }));
  expect(marks).toContainEqual(
    expect.objectContaining({
      shape: expect.objectContaining({ width: 798 }),
      x: 400,
      y: 300,
      angle: 0,
    }),
  );
});
