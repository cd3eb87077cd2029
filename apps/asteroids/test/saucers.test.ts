import { Saucer, SaucerMaker, SaucerMissile, Scoreboard, Ship } from "@cosmic/asteroids";
import { turnBetween } from "@cosmic/core";
import { arrange, run, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { field, heard, seeds } from "./support.ts";

function nextSaucer(world) {
  runUntil(world, () => !world.first(Saucer));
  const since = world.steps;
  runUntil(world, () => world.first(Saucer));
  const { x, y, vx, vy, radius } = world.first(Saucer);
  return { wait: world.steps - since, side: x < 512 ? "left" : "right", y, vx, vy, radius };
}

test("saucers come after seven seconds without one, from the left and then each side in turn", () => {
  const world = field((step) => step.add(new SaucerMaker()));
  const saucers = seeds(3).map(() => nextSaucer(world));
  const wait = expect.closeTo(420, -0.5);
  expect(saucers).toMatchObject([
    { wait, side: "left", vx: 150, vy: 0, radius: 15 },
    { wait, side: "right", vx: -150, vy: 0 },
    { wait, side: "left", vx: 150, vy: 0 },
  ]);
  expect(new Set(saucers.map(({ y }) => y)).size).toBe(3);
});

test.each([
  [2999, 15, "sirenLarge"],
  [3000, 7.5, "sirenSmall"],
])("at %i points the saucer's radius is %d", (score, radius, siren) => {
  const world = field((step) => {
    step.add(new Scoreboard(), { players: [{ score, ships: 1 }] });
    step.add(new SaucerMaker());
  });
  expect(nextSaucer(world).radius).toBe(radius);
  expect(heard(run(world, 2))).toEqual([siren, siren]);
});

test("each second a saucer flies level, half the time, or 45 degrees up or down", () => {
  const headings = seeds(400).map((seed) => {
    const world = field((step) => step.add(new Saucer(), { x: 900, y: 500, vx: -150 }), { seed });
    const saucer = world.first(Saucer)!;
    run(world, 59);
    expect(saucer.vy).toBe(0);
    world.step();
    expect(saucer.velocity.length).toBeCloseTo(150);
    return Math.round(saucer.velocity.angle);
  });
  const share = (angle) => headings.filter((heading) => heading === angle).length / 400;
  expect([135, 180, 225].map(share)).toEqual([0.25, 0.5, 0.25].map((p) => expect.closeTo(p, 0.9)));
});

test("a saucer wraps from top to bottom, and leaves quietly at a side", () => {
  const world = field((step) => step.add(new Saucer(), { x: 1000, y: 1, vx: 106, vy: -106 }));
  world.step();
  expect(world.first(Saucer)!.y).toBeGreaterThan(1020);
  expect(new Set(heard(run(world, 14)))).toEqual(new Set(["sirenLarge"]));
  expect(world.every(Saucer)).toEqual([]);
});

test("a saucer fires every half second while fewer than two of its missiles are alive", () => {
  const world = field((step) => step.add(new Saucer(), { x: 0, y: 500, vx: 150 }));
  const volleys = seeds(250).filter(() => heard(world.step()).includes("saucerFire"));
  expect(volleys.map((step) => (step + 1) / 60)).toEqual([0.5, 1, 4]);
});

/** A ship crossing the saucer's path, nearer by way of the seam. */
function ambush(small: boolean, seed: number) {
  const world = field(
    (step) => {
      step.add(new Ship(), { x: 850, y: 300, vx: 20, vy: 70 });
      step.add(new Saucer(small), { x: 10, y: 400, vx: 150 });
    },
    { seed },
  );
  runUntil(world, () => world.first(SaucerMissile));
  const { angle } = world.first(SaucerMissile)!.velocity;
  arrange(world, (step) => step.remove(world.first(Saucer)!));
  return { world, angle };
}

test("a small saucer always leads the ship, the short way round, and hits it", () => {
  for (const seed of seeds(10)) {
    const { world, angle } = ambush(true, seed);
    expect(Math.abs(turnBetween(180, angle))).toBeLessThan(30);
    run(world, 180);
    expect(world.every(Ship)).toEqual([]);
  }
});

test("a large saucer aims a quarter of its shots", () => {
  const aim = ambush(true, 0).angle;
  const misses = seeds(400).map((seed) => Math.abs(turnBetween(aim, ambush(false, seed).angle)));
  expect(misses.filter((miss) => miss < 2).length / 400).toBeCloseTo(0.25, 0.9);
  expect(Math.max(...misses)).toBeGreaterThan(170);
});
