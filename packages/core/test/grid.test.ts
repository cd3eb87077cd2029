import { Body, bounded, nearest, Random, torus, within } from "@cosmic/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

/** Measures with no help from the library. */
function apart(space, a, b) {
  const gap = (d, size) =>
    space.wraps ? Math.min(Math.abs(d) % size, size - (Math.abs(d) % size)) : d;
  const [x, y] = [gap(a.x - b.x, space.width), gap(a.y - b.y, space.height)];
  return Math.sqrt(x * x + y * y);
}

class Probe extends Body {
  met = [];
  interact(step) {
    this.met = [Probe, Red].map((kind) => {
      const ids = [];
      step.onContact(this, kind, (other) => ids.push(other.id));
      return ids;
    });
  }
}
class Red extends Probe {}
class Blue extends Probe {}

/** Three steps, since the first searches for each body and later ones list all pairs at once. */
function expectBruteForce(space, bodies) {
  const world = sandbox(
    { Red, Blue },
    (step) => {
      for (const [at, fields] of bodies.entries())
        step.add(at % 3 ? new Red() : new Blue(), fields);
    },
    { space },
  );
  let contacts = 0;
  for (let frame = 0; frame < 3; frame++) {
    world.step();
    const all = world.every(Probe);
    const expected = all.map((one) => {
      const touching = all.filter(
        (other) => other !== one && apart(space, one, other) <= one.radius + other.radius,
      );
      contacts += touching.length;
      return [touching, touching.filter((other) => other instanceof Red)].map((list) =>
        list.map(({ id }) => id),
      );
    });
    expect(JSON.stringify(all.map(({ met }) => met))).toBe(JSON.stringify(expected));
  }
  return contacts;
}

const layouts = {
  "spread out": (random, { width, height }) => ({
    x: random.between(0, width),
    y: random.between(0, height),
    radius: random.between(0, 12),
  }),
  "on the edges": (random, { width, height }) => ({
    x: random.pick([0, width, random.between(-9, 9)]),
    y: random.between(0, height),
    radius: random.between(0, 6),
  }),
  "round a corner": (random) => ({
    x: random.between(-90, 90),
    y: random.between(-90, 90),
    radius: random.between(1, 5),
  }),
  "exactly touching": (random) => ({
    x: 4 * random.integer(-9, 9),
    y: 3 * random.integer(-9, 9),
    radius: random.pick([0, 1.5, 2, 2.5]),
    vx: 0,
    vy: 0,
  }),
  "of very mixed sizes": (random, { width, height }) => ({
    x: random.between(0, width),
    y: random.between(0, height),
    radius: 0.05 * 10 ** (4 * random.between(0, 1) ** 3),
  }),
  "far off the map": (random) => ({
    x: random.between(-60, 60) + random.pick([-7e4, 3e9]),
    y: random.between(-60, 60),
    radius: 4,
  }),
  "all on one spot": () => ({ x: 1, y: 1, radius: 0, vx: 0, vy: 0 }),
};

const spaces = fc
  .tuple(
    fc.constantFrom(torus, torus, bounded),
    fc.constantFrom(1, 7.3, 60, 333.3, 1024, 1e7),
    fc.constantFrom(5, 50, 600, 1e7),
  )
  .map(([make, width, height]) => make(width, height));

describe("the grid finds what brute force finds", () => {
  test.each(Object.keys(layouts))("with bodies %s", (name) => {
    let contacts = 0;
    fc.assert(
      fc.property(spaces, fc.nat(), fc.constantFrom(2, 16, 17, 40, 150), (space, seed, count) => {
        const random = new Random(seed);
        const bodies = Array.from({ length: count }, () => ({
          vx: random.between(-200, 200),
          vy: random.between(-200, 200),
          ...layouts[name](random, space),
        }));
        contacts += expectBruteForce(space, bodies);
      }),
      { seed: 7, numRuns: 60 },
    );
    expect(contacts).toBeGreaterThan(1000);
  });
});

test("a body on a corner meets one in each of the four, once", () => {
  const corners = [
    [5, 5],
    [795, 5],
    [5, 595],
    [795, 595],
  ];
  const world = sandbox({ Red, Blue }, (step) => {
    step.add(new Blue(), { radius: 8 });
    for (const [x, y] of corners) step.add(new Red(), { x, y, radius: 1 });
  });
  world.step();
  expect(world.every(Probe).map(({ met }) => met[0])).toEqual([[2, 3, 4, 5], [1], [1], [1], [1]]);
});

test("within and nearest agree with brute force, during interact and outside it", () => {
  fc.assert(
    fc.property(spaces, fc.nat(), fc.constantFrom(1, 5, 80), (space, seed, count) => {
      const random = new Random(seed);
      const check = (census, self) => {
        const others = census.every(Seeker).filter((other) => other !== self);
        const close = others.filter((other) => apart(space, self, other) <= 30 + other.radius);
        expect(within(census, Seeker, self, 30).map(({ id }) => id)).toEqual(
          close.map(({ id }) => id),
        );
        expect(nearest(census, Seeker, self)).toBe(
          others.toSorted((a, b) => apart(space, self, a) - apart(space, self, b))[0],
        );
      };
      class Seeker extends Body {
        interact(step) {
          check(step, this);
        }
      }
      const world = sandbox(
        { Seeker },
        (step) => {
          for (let n = 0; n < count; n++)
            step.add(new Seeker(), layouts["spread out"](random, space));
        },
        { space },
      );
      world.step();
      check(world, world.first(Seeker));
    }),
    { seed: 3, numRuns: 60 },
  );
});
