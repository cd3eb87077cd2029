import {
  atan2Deg,
  bounded,
  cosDeg,
  leadTarget,
  meanRadius,
  polar,
  Random,
  rockOutline,
  sinDeg,
  torus,
  transformPoint,
  turnBetween,
  vector,
  wrap,
  wrapAngle,
} from "@cosmic/math";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const seeded = { seed: 1, numRuns: 500 };
const number = (min, max) => fc.double({ min, max, noNaN: true });
const point = (size) => fc.record({ x: number(-size, size), y: number(-size, size) });

describe("trigonometry", () => {
  test("right angles are exact, with no negative zero", () => {
    expect([0, 90, 180, 270, 360, -90, 450].map(sinDeg)).toEqual([0, 1, 0, -1, 0, -1, 1]);
    expect([0, 90, 180, 270, 360, -90, 450].map(cosDeg)).toEqual([1, 0, -1, 0, 1, 0, 0]);
    expect(
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ].map(([y, x]) => atan2Deg(y, x)),
    ).toEqual([0, 0, 90, 180, -90]);
  });

  test("it agrees with the engine's own to rounding", () => {
    fc.assert(
      fc.property(number(-720, 720), (degrees) => {
        expect(sinDeg(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
        expect(cosDeg(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
        expect(turnBetween(degrees, polar(degrees, 3).angle)).toBeCloseTo(0, 11);
      }),
      seeded,
    );
  });
});

describe("angles and wrapping", () => {
  test("angles stay in [0, 360)", () => {
    expect([-10, 375, 360, -360, -1e-20].map(wrapAngle)).toEqual([350, 15, 0, 0, 0]);
    expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(0, 725)]).toEqual([20, -20, 5]);
  });

  test("anything wraps into range", () => {
    fc.assert(
      fc.property(number(-1e12, 1e12), number(1e-3, 1e4), (value, size) => {
        expect(wrap(value, size)).toBeGreaterThanOrEqual(0);
        expect(wrap(value, size)).toBeLessThan(size);
      }),
      seeded,
    );
  });
});

describe("spaces", () => {
  const space = torus(100, 60);

  test("a torus measures to the nearest of all the copies", () => {
    fc.assert(
      fc.property(point(250), point(250), (from, to) => {
        let least = Infinity;
        for (let i = -9; i <= 9; i++) {
          for (let j = -9; j <= 9; j++)
            least = Math.min(least, Math.hypot(to.x + 100 * i - from.x, to.y + 60 * j - from.y));
        }
        expect(space.distance(from, to)).toBeCloseTo(least, 9);
        expect(space.distance(from, to)).toBe(space.distance(to, from));
      }),
      seeded,
    );
  });

  test("interpolation goes the short way round", () => {
    expect(space.lerp(vector(96, 58), vector(4, 2), 0.75)).toEqual(vector(2, 1));
  });

  test("a bounded space has no seam", () => {
    const flat = bounded(100, 60);
    expect(flat.distance(vector(96, 0), vector(4, 0))).toBe(92);
    expect(flat.wrap(vector(-5, 70))).toEqual(vector(-5, 70));
    expect([flat.contains(vector(0, 59)), flat.contains(vector(100, 0))]).toEqual([true, false]);
  });

  test.each([0, -1, NaN, Infinity])("a width of %d is refused", (width) => {
    expect(() => torus(width, 10)).toThrow(`found ${width} by 10`);
  });
});

describe("random numbers", () => {
  const draw = (random) => Array.from({ length: 5 }, () => random.between(0, 1));

  test("a saved state carries on the same stream", () => {
    const random = new Random(7);
    draw(random);
    const twin = new Random(JSON.parse(JSON.stringify(random.state)));
    expect(draw(twin)).toEqual(draw(random));
  });

  test("the first numbers of neighbouring seeds are evenly spread", () => {
    const tenths = Array(10).fill(0);
    for (let seed = 0; seed < 5000; seed++) tenths[Math.floor(new Random(seed).between(0, 10))]++;
    expect(Math.min(...tenths)).toBeGreaterThan(430);
    expect(Math.max(...tenths)).toBeLessThan(570);
  });

  test("integer includes both ends", () => {
    const random = new Random(1);
    expect(new Set(Array.from({ length: 100 }, () => random.integer(-1, 1)))).toEqual(
      new Set([-1, 0, 1]),
    );
  });

  test("impossible requests are refused", () => {
    for (const seed of [-1, 0.5, 2 ** 32, NaN])
      expect(() => new Random(seed)).toThrow(`found ${seed}`);
    expect(() => new Random(1).integer(3, 2)).toThrow("found 3 and 2");
    expect(() => new Random(1).pick([])).toThrow("empty list");
  });

  test("a shuffle gives every order about as often, and leaves the list alone", () => {
    const [random, deck] = [new Random(1), Object.freeze(["a", "b", "c"])];
    const counts = {};
    for (let deal = 0; deal < 12_000; deal++) {
      const order = random.shuffled(deck).join("");
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts).sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
    for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
    expect(random.shuffled([])).toEqual([]);
  });
});

describe("geometry", () => {
  test("vectors do arithmetic and never change", () => {
    const a = vector(3, 4);
    expect(a.plus({ x: 1, y: 1 }).minus(vector(2, 0)).times(2)).toEqual(vector(4, 10));
    expect([a.length, a.dot(a), a.cross(vector(0, 1))]).toEqual([5, 25, 3]);
    expect([a.withLength(10), a.rotated(90), vector(0, 0).withLength(2)]).toEqual([
      vector(6, 8),
      vector(-4, 3),
      vector(0, 0),
    ]);
    expect(a).toEqual(vector(3, 4));
  });

  test("a point is turned and then moved", () => {
    expect(transformPoint(vector(10, 0), { x: 100, y: 200, angle: 90 })).toEqual(vector(100, 210));
  });

  test("a rock's corners are evenly spaced and within its roughness", () => {
    const corners = rockOutline(new Random(3), { radius: 100, corners: 8 });
    expect(corners.map((corner) => Math.round(corner.angle))).toEqual([
      0, 45, 90, 135, 180, 225, 270, 315,
    ]);
    for (const { length } of corners) expect(Math.abs(length - 100)).toBeLessThanOrEqual(30);
    expect(meanRadius([vector(3, 4), vector(0, -15)])).toBe(10);
  });

  test("a led shot meets its target", () => {
    fc.assert(
      fc.property(point(500), point(70), (offset, velocity) => {
        const { angle, seconds } = leadTarget(offset, velocity, 100);
        const target = vector(velocity.x, velocity.y).times(seconds).plus(offset);
        expect(polar(angle, 100 * seconds).minus(target).length).toBeLessThan(1e-6);
      }),
      seeded,
    );
  });

  test("a target as fast as the shot can be met only if it is coming closer", () => {
    expect(leadTarget(vector(100, 0), vector(-50, 0), 50)).toEqual({ angle: 0, seconds: 1 });
    expect(leadTarget(vector(100, 0), vector(50, 0), 50)).toBeUndefined();
    expect(leadTarget(vector(100, 0), vector(0, 80), 50)).toBeUndefined();
  });
});
