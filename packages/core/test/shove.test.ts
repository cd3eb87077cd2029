import { Body, BoxBody, bounded, Random, shove, vector } from "@cosmic/core";
import { expect, test } from "vitest";
import { Ball, sandbox } from "./sandbox.ts";

class Crate extends BoxBody {
  width = 20;
  height = 20;
}

function yard(bodies, space = bounded(800, 600)) {
  const start = (step) => {
    for (const [Kind, fields] of bodies) step.add(new Kind(), fields);
  };
  const world = sandbox({ Crate }, start, { space });
  return [world, ...world.every(Body)];
}

const right = vector(1, 0);

test("with nothing in the way, a body goes the whole way and keeps its velocity", () => {
  const [world, ball] = yard([[Ball, { x: 100, y: 100, vx: 7 }]]);
  expect(shove(world, ball, vector(4, -3), { among: Body })).toBe(1);
  expect(ball).toMatchObject({ x: 104, y: 97, vx: 7 });
});

test("a body stops where it touches one that stands firm, and then stays exactly there", () => {
  const [world, ball, post] = yard([
    [Ball, { x: 100, y: 100 }],
    [Ball, { x: 123, y: 100 }],
  ]);
  expect(shove(world, ball, vector(6, 0), { among: Body })).toBeCloseTo(0.5, 5);
  const { x } = ball;
  expect(shove(world, ball, vector(6, 0), { among: Body })).toBe(0);
  expect([ball.x, post.x]).toEqual([x, 123]);
});

test("a row of crates is pushed up to a wall, which then stops the pusher", () => {
  const [world, ball, near, far] = yard([
    [Ball, { x: 100, y: 100 }],
    [Crate, { x: 130, y: 105 }],
    [Crate, { x: 160, y: 95 }],
  ]);
  shove(world, ball, vector(500, 0), {
    among: Body,
    walls: () => ({ right: 300 }),
    pushes: () => right,
  });
  expect(far.x).toBeCloseTo(290, 4);
  expect(near.x).toBeCloseTo(270, 4);
  expect(ball.x).toBeCloseTo(250, 4);
  expect([ball.y, near.y, far.y]).toEqual([100, 105, 95]);
});

test("a crate slides along the floor that it stands on", () => {
  const [world, crate] = yard([
    [Crate, { x: 100, y: 100 }],
    [Crate, { x: 100, y: 120, width: 400 }],
  ]);
  expect(shove(world, crate, vector(50, 0), { among: Body })).toBe(1);
  expect(shove(world, crate, vector(0, 5), { among: Body })).toBeCloseTo(0, 5);
});

test("a long move does not jump a thin fence", () => {
  const [world, ball] = yard([
    [Ball, { x: 100, y: 100 }],
    [Crate, { x: 400, y: 100, width: 1 }],
  ]);
  shove(world, ball, vector(600, 0), { among: Body });
  expect(ball.x).toBeCloseTo(389.5, 4);
});

test("a falling body slips round another without losing speed", () => {
  const [world, ball] = yard([
    [Ball, { x: 108, y: 70 }],
    [Ball, { x: 100, y: 100 }],
  ]);
  shove(world, ball, vector(0, 18), { among: Body, slips: (_, normal) => vector(normal.x, 0) });
  expect(ball.x).toBeCloseTo(116, 6);
  expect(ball.y).toBe(88);
});

test("pushing carries across the seam of a torus", () => {
  const world = sandbox({}, (step) => {
    step.add(new Ball(), { x: 785, y: 100 });
    step.add(new Ball(), { x: 10, y: 100 });
  });
  const [pusher, pushed] = world.every(Ball);
  shove(world, pusher, vector(20, 0), { among: Ball, pushes: () => right });
  expect(pusher.x).toBeCloseTo(5);
  expect(pushed.x).toBeCloseTo(25);
});

test("bodies that begin overlapping, or in a wall, may come out but go no deeper", () => {
  const [world, ball, stray] = yard([
    [Ball, { x: 100, y: 100 }],
    [Ball, { x: 105, y: 100 }],
  ]);
  const rules = { among: Body, walls: () => ({ bottom: 102 }) };
  expect(shove(world, ball, vector(2, 0), rules)).toBe(0);
  expect(shove(world, ball, vector(-2, 0), rules)).toBe(1);
  expect(shove(world, stray, vector(0, 2), rules)).toBe(0);
  expect(shove(world, stray, vector(0, -2), rules)).toBe(1);
});

test("a travel that is not a number is refused", () => {
  const [world, ball] = yard([[Ball, { x: 100, y: 100 }]]);
  expect(() => shove(world, ball, vector(Number.NaN, 0), { among: Body })).toThrow(
    "expected a finite travel, found NaN, 0",
  );
});

test("a crowd shoved at random never overlaps or leaves its pen", () => {
  const spots = [12, 34, 56, 78].flatMap((x) => [12, 34, 56, 78].map((y) => [Ball, { x, y }]));
  const [world, ...balls] = yard(spots);
  const pen = { left: 0, top: 0, right: 90, bottom: 90 };
  const random = new Random(1);
  let travelled = 0;
  for (let turn = 0; turn < 300; turn++) {
    const travel = vector(random.between(-15, 15), random.between(-15, 15));
    const rules = { among: Body, walls: () => pen, pushes: (_, normal) => normal };
    travelled += travel.length * shove(world, random.pick(balls), travel, rules);
    const gaps = balls.flatMap((a, at) =>
      balls.slice(at + 1).map((b) => world.space.distance(a, b)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20 - 1e-5);
    const reaches = balls.flatMap(({ x, y }) => [Math.abs(x - 45), Math.abs(y - 45)]);
    expect(Math.max(...reaches)).toBeLessThan(35 + 1e-5);
  }
  expect(travelled).toBeGreaterThan(500);
});
