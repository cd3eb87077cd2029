import {
  Body,
  BoxBody,
  bounce,
  bounded,
  FastBody,
  Flyer,
  keepInside,
  PolygonBody,
  polar,
  Random,
  rayCast,
  separate,
  torus,
  transformPolygon,
  vector,
  within,
} from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Ball, sandbox } from "./sandbox.ts";

class Crate extends BoxBody {}
class Shard extends PolygonBody {}
class Bullet extends FastBody {}
const kinds = { Crate, Shard, Bullet };
const seeded = { seed: 11, numRuns: 300 };

/** Every contact of one step, as [body, other, contact]. */
function contactsAmong(start, space = torus(200, 160)) {
  const found = [];
  class Judge extends Flyer {
    interact(step) {
      for (const body of step.every(Body))
        step.onContact(body, Body, (other, contact) => found.push([body, other, contact]));
    }
  }
  const world = sandbox({ ...kinds, Judge }, (step) => [start(step), step.add(new Judge())], {
    space,
  });
  world.step();
  return { found, world };
}

function addAnyShape(step, random, spread) {
  const pose = {
    x: random.between(-spread, spread),
    y: random.between(-spread, spread),
    angle: random.pick([0, random.angle()]),
  };
  const size = () => random.between(2, 30);
  const radius = size();
  const angles = Array.from({ length: random.integer(3, 6) }, () => random.angle()).sort(
    (a, b) => a - b,
  );
  return random.pick([
    () => step.add(new Ball(), { ...pose, radius }),
    () => step.add(new Crate(), { ...pose, width: size(), height: size() }),
    () => step.add(new Shard(), { ...pose, corners: angles.map((angle) => polar(angle, radius)) }),
  ])();
}

function cornersOf(body) {
  const [x, y] = [body.width / 2, body.height / 2];
  const own =
    body instanceof Crate
      ? [vector(-x, -y), vector(x, -y), vector(x, y), vector(-x, y)]
      : (body.corners ?? [vector(0, 0)]);
  return transformPolygon(own, { x: 0, y: 0, angle: body.angle });
}

/** Overlap by separating axes, tried along every line that could matter. Negative is a gap. */
function overlap(a, b, space) {
  const offset = space.offset(a, b);
  const [one, other] = [cornersOf(a), cornersOf(b).map((corner) => corner.plus(offset))];
  const all = [...one, ...other];
  const axes = all.flatMap((p) =>
    all.filter((q) => q !== p).flatMap((q) => [p.minus(q), p.minus(q).rotated(90)]),
  );
  return Math.min(
    ...axes
      .filter((axis) => axis.length > 0)
      .map((axis) => {
        const along = (points) => points.map((point) => point.dot(axis.withLength(1)));
        return Math.max(...along(one)) - Math.min(...along(other)) + a.radius + b.radius;
      }),
  );
}

describe("boxes and polygons", () => {
  test("touch, as deeply, exactly when separating axes say so, across the seam too", () => {
    let touching = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed);
        const { found, world } = contactsAmong((step) => [
          addAnyShape(step, random, 20),
          addAnyShape(step, random, 20),
        ]);
        const [a, b] = world.every(Body);
        const depth = overlap(a, b, world.space);
        expect(found).toHaveLength(depth >= 0 ? 2 : 0);
        if (depth < 0) return;
        touching++;
        const [[, , mine], [, , theirs]] = found;
        expect(mine.depth).toBeCloseTo(depth, 7);
        expect(theirs.depth).toBe(mine.depth);
        expect(mine.normal.plus(theirs.normal).length).toBe(0);
        separate(a, mine, 0.5);
        separate(b, theirs, 0.5);
        expect(overlap(a, b, world.space)).toBeCloseTo(0, 7);
      }),
      seeded,
    );
    expect(touching).toBeGreaterThan(80);
  });

  test("edge to edge counts, with an exact normal", () => {
    const { found } = contactsAmong((step) =>
      [195, 5].map((x) => step.add(new Crate(), { x, width: 10, height: 10 })),
    );
    expect(found.map(([, , { normal, depth }]) => [normal.x, Math.abs(normal.y), depth])).toEqual([
      [-1, 0, 0],
      [1, 0, 0],
    ]);
  });

  test("a long plank is met by its far end, the other way round the map", () => {
    const { found } = contactsAmong((step) => {
      step.add(new Shard(), { corners: [vector(0, 0), vector(150, 0), vector(150, 2)] });
      step.add(new Ball(), { x: 140, radius: 1 });
    });
    expect(found).toHaveLength(2);
  });

  test("within measures to the outline", () => {
    const world = sandbox(kinds, (step) =>
      step.add(new Crate(), { x: 100, width: 100, height: 2 }),
    );
    expect([9, 8.9].map((radius) => within(world, Crate, vector(140, 10), radius).length)).toEqual([
      1, 0,
    ]);
  });
});

describe("fast bodies", () => {
  test.each([400, 0])("a 3,000 px/s bullet hits a 20 px rock at x = %d, 50 times in 50", (x) => {
    class Shot extends FastBody {
      interact(step) {
        step.onContact(this, Ball, () => step.end("hit"));
      }
    }
    const outcomes = Array.from({ length: 50 }, (_, lead) => {
      const world = sandbox({ Shot }, (step) => {
        step.add(new Ball(), { x, y: 300, radius: 10 });
        step.add(new Shot(), { x: x - 200 - lead, y: 300, vx: 3000, radius: 1 });
      });
      run(world, 8);
      return world.ending?.outcome;
    });
    expect(outcomes).toEqual(Array(50).fill("hit"));
  });

  test("a sweep and a ray both first touch where small steps do", () => {
    let hits = 0;
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, isRay) => {
        const random = new Random(seed);
        const from = polar(random.angle(), 45);
        const travel = polar(from.angle + 180 + random.between(-30, 30), random.between(20, 420));
        const radius = isRay ? 0 : random.between(0, 4);
        const { found, world } = contactsAmong((step) => {
          addAnyShape(step, random, 2);
          if (!isRay)
            step.add(new Bullet(), { position: from, velocity: travel.times(60), radius });
        });
        const target = world.first(Body);
        const depthAt = (time) =>
          overlap({ ...from.plus(travel.times(time)), angle: 0, radius }, target, world.space);
        const [hit] = isRay
          ? rayCast(world, Body, { from, angle: travel.angle, length: travel.length })
          : [];
        const time = isRay ? hit && hit.distance / travel.length : found[0]?.[2].time;
        for (let t = 0; t < (time ?? 1); t += 0.02) expect(depthAt(t)).toBeLessThan(1e-7);
        if (time === undefined) return;
        hits++;
        expect(depthAt(time)).toBeCloseTo(0, 6);
      }),
      { ...seeded, numRuns: 150 },
    );
    expect(hits).toBeGreaterThan(50);
  });

  test("a new bullet does not hit what lies behind the muzzle", () => {
    class Gun extends Ball {
      move(step) {
        step.add(new Bullet(), { x: 15, vx: 3000 });
      }
      interact(step) {
        step.onContact(this, Bullet, () => step.end("shot"));
      }
    }
    const world = sandbox({ ...kinds, Gun }, (step) => step.add(new Gun()));
    run(world, 5);
    expect([world.ending, world.steps]).toEqual([undefined, 5]);
  });

  test("a fast ball stays in a room with paper walls, and keeps its speed", () => {
    class Pinball extends FastBody {
      radius = 3;
      bounces = 0;
      interact(step) {
        step.onFirstContact(this, Crate, (_, contact) => {
          bounce(this, contact);
          this.bounces++;
        });
      }
    }
    for (const angle of [0, 45, 17, 90, 133]) {
      const world = sandbox(
        { ...kinds, Pinball },
        (step) => {
          step.add(new Pinball(), { x: 50, y: 50, velocity: polar(angle, 9000) });
          for (const at of [0, 100]) {
            step.add(new Crate(), { x: at, y: 50, width: 0.1, height: 200 });
            step.add(new Crate(), { x: 50, y: at, width: 200, height: 0.1 });
          }
        },
        { space: bounded(100, 100) },
      );
      const ball = world.first(Pinball);
      for (let steps = 0; steps < 300; steps++) {
        world.step();
        expect(world.space.contains(ball)).toBe(true);
      }
      expect(ball.velocity.length).toBeCloseTo(9000, 6);
      expect(ball.bounces).toBeGreaterThan(250);
    }
  });
});

describe("rays", () => {
  test("meet each body once, nearest first, round the seam, but not the one they start from", () => {
    const world = sandbox(kinds, (step) =>
      [700, 100, 760, 705].map((x) => step.add(new Ball(), { x })),
    );
    const hits = rayCast(world, Ball, { from: world.first(Ball), angle: 0, length: 5000 });
    expect(
      hits.map(({ body, distance, point }) => [body.id, Math.round(distance), Math.round(point.x)]),
    ).toEqual([
      [4, 0, 700],
      [3, 50, 750],
      [2, 190, 90],
    ]);
    expect(hits[1].normal).toEqual(vector(-1, 0));
  });
});

describe("walls", () => {
  test("stop or bounce a body by its outline, and an open side lets it go", () => {
    const crate = Object.assign(new Crate(), {
      x: 95,
      y: 500,
      vx: 10,
      vy: 10,
      width: 20,
      height: 20,
    });
    const ball = Object.assign(new Ball(), { x: 50, y: -5, vy: -10 });
    const walls = { left: 0, top: 0, right: 100 };
    expect([
      keepInside(crate, walls),
      keepInside(ball, walls, { restitution: 0.5 }),
      keepInside(ball, walls),
    ]).toEqual([true, true, false]);
    expect(crate).toMatchObject({ x: 90, y: 500, vx: 0, vy: 10 });
    expect(ball).toMatchObject({ x: 50, y: 10, vy: 5 });
  });
});
