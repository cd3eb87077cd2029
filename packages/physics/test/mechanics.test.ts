import { cosDeg, polar, Random, sinDeg, turnBetween, vector } from "@cosmic/core";
import { boxShape, capsuleShape, circleShape, compoundShape, polygonShape } from "@cosmic/physics";
import { describe, expect, test } from "vitest";
import { energyOf, FLOOR, G, lab, near, play, Thing } from "./lab.ts";

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe("a body alone", () => {
  test.each([30, 60, 120])("falls as ½gt², at %i steps a second", (rate) => {
    const { world, body } = lab(({ crate }) => ({ body: crate({ vx: 50, spin: 45 }) }), { rate });
    play(world, 2);
    expect(body).toMatchObject({ x: near(100, 1e-6), y: near(640, 1.5), angle: near(90, 1e-6) });
    expect(body.vy).toEqual(near(640, 1e-6));
  });

  test("is damped exponentially, and has its own share of gravity", () => {
    const fields = { vx: 100, spin: 100, damping: 1, spinDamping: 2, gravityScale: 0 };
    const { world, body } = lab(({ crate }) => ({ body: crate(fields) }));
    play(world, 1);
    expect(body).toMatchObject({ vx: near(36.8, 0.2), spin: near(13.5, 0.2), y: near(0, 1e-9) });
  });

  test("obeys F = ma for one step, and an impulse off its centre turns it", () => {
    const { world, body } = lab(({ crate }) => ({ body: crate({ density: 2 }) }), { gravity: 0 });
    body.applyForce(vector(2048 * 60, 0));
    play(world, 0.1);
    expect(body.vx).toEqual(near(1, 1e-9));
    body.applyImpulse(vector(0, 2048), vector(16, 0));
    expect(body).toMatchObject({ vy: 1, spin: near(((16 * 6) / 1024) * (180 / Math.PI), 1e-9) });
  });

  test("turns about its centre of mass, which need not be its position", () => {
    const shape = circleShape(10, { x: 50 });
    const { world, body } = lab(({ add }) => ({ body: add({ shape, spin: 180 }) }), { gravity: 0 });
    play(world, 1);
    expect(body).toMatchObject({ x: near(100, 1e-6), y: near(0, 1e-6) });
  });

  const ell = corners([0, 0], [20, 0], [20, 10], [10, 10], [10, 20], [0, 20]);
  test.each([
    ["circle", circleShape(10), 100 * Math.PI, 5000 * Math.PI],
    ["box", boxShape(30, 40, { x: 7, angle: 20 }), 1200, 250_000],
    [
      "capsule",
      capsuleShape(20, 60),
      800 + 100 * Math.PI,
      133_333.3 + 15_708 + 125_663.7 + 53_333.3,
    ],
    ["concave outline", polygonShape(ell), 300, 18_333.3],
    ["reversed outline", polygonShape([...ell, ell[0]].reverse()), 300, 18_333.3],
    ["compound", compoundShape(boxShape(6, 6), boxShape(6, 6, { x: 9, weight: 2 })), 108, 2592],
  ])("a %s has the textbook's mass and inertia", (_, shape, mass, inertia) => {
    const body = Object.assign(new Thing(), { shape });
    expect([body.mass, body.inertia]).toEqual([near(mass, 1e-6), near(inertia, 0.2)]);
  });
});

describe("on a slope", () => {
  function slope(angle, fields, height = 16) {
    const { world, body } = lab(({ add }) => {
      add({ shape: boxShape(9000, 40), isFixed: true, angle, friction: fields.friction });
      return { body: add({ ...fields, position: polar(angle - 90, 20 + height), angle }) };
    });
    const start = body.position;
    play(world, 2);
    return { speed: body.velocity.length, moved: body.position.minus(start).length, body };
  }

  test.each([10, 25, 30])("a box holds at %i degrees, below its angle of friction", (angle) => {
    expect(slope(angle, { shape: boxShape(32, 32), friction: 0.6 }).moved).toBeLessThan(0.1);
  });

  test.each([
    [32, 0.6],
    [30, 0.2],
    [20, 0],
  ])("a box slides at %i degrees with friction %f at g(sin - μ cos)", (angle, friction) => {
    const expected = 2 * G * (sinDeg(angle) - friction * cosDeg(angle));
    const { speed } = slope(angle, { shape: boxShape(32, 32), friction });
    expect(speed).toEqual(near(expected, 0.5));
  });

  test("a disc rolls at ⅔ g sin, without slipping", () => {
    const { speed, body } = slope(30, { radius: 16, friction: 1 });
    expect(speed).toEqual(near((2 * G * 0.5 * 2) / 3, 0.5));
    expect((body.spin * Math.PI * 16) / 180).toEqual(near(speed, 0.5));
  });
});

test("a sliding box stops after v² / 2μg, and a sliding disc rolls on at ⅔ of its speed", () => {
  const { world, box, disc } = lab(({ floor, crate, add }) => {
    floor();
    const disc = add({ radius: 16, x: 1000, y: FLOOR - 16, vx: 300 });
    return { box: crate({ y: FLOOR - 16, vx: 300 }), disc };
  });
  play(world, 3);
  expect(box.x).toEqual(near((300 * 300) / (2 * 0.6 * G), 1));
  expect(disc.vx).toEqual(near(200, 0.1));
});

describe("bounces", () => {
  test.each([
    [0.3, circleShape(16)],
    [0.8, circleShape(16)],
    [0.6, boxShape(32, 32)],
    [0.6, capsuleShape(64, 32)],
  ])("with restitution %f a body comes back up e² of the way", (restitution, shape) => {
    const { world, ball } = lab(({ floor, add }) => {
      floor();
      return { ball: add({ shape, y: FLOOR - 316, restitution }) };
    });
    let height = 0;
    play(world, 3, () => {
      if (ball.vy < 0) height = Math.max(height, FLOOR - 16 - ball.y);
    });
    expect(height).toEqual(near(300 * restitution ** 2, 0.5));
    expect(turnBetween(0, ball.angle)).toEqual(near(0, 0.01));
    play(world, 15);
    expect(ball.isAsleep).toBe(true);
  });

  test("a perfect ball keeps its energy for a minute", () => {
    const { world } = lab(({ floor, add }) => {
      floor();
      add({ radius: 10, y: FLOOR - 210, restitution: 1 });
    });
    const before = energyOf(world);
    play(world, 60);
    expect(energyOf(world) / before).toEqual(near(1, 0.01));
  });

  test("a ball bounces off a crate that lies on the floor", () => {
    const { world, ball } = lab(({ floor, crate, add }) => {
      floor();
      crate({ y: FLOOR - 16 });
      return { ball: add({ radius: 16, y: FLOOR - 248, restitution: 0.8 }) };
    });
    let rise = 0;
    play(world, 2, () => (rise = Math.max(rise, -ball.vy)));
    expect(rise / Math.sqrt(2 * G * 200)).toEqual(near(0.65, 0.2));
  });

  test.each([0, 0.5, 1])("unequal balls meet as Newton says, with restitution %f", (e) => {
    const { world, a, b } = lab(
      ({ add }) => ({
        a: add({ radius: 10, vx: 400, density: 3, restitution: e }),
        b: add({ radius: 10, x: 101 }),
      }),
      { gravity: 0 },
    );
    play(world, 1);
    expect([a.vx, b.vx]).toEqual([near(300 - 100 * e, 0.01), near(300 + 300 * e, 0.01)]);
  });

  test.each([1, -1])("a hit passes along a row of balls, to the last (%i)", (way) => {
    const ball = { radius: 10, restitution: 1, friction: 0 };
    const { world, row } = lab(
      ({ add }) => ({ row: [0, 1, 2, 3, 4].map((at) => add({ ...ball, x: 20 * at })) }),
      { gravity: 0 },
    );
    if (way < 0) row.reverse();
    Object.assign(row[0], { x: row[0].x - way * 53, vx: way * 200 });
    play(world, 1);
    expect(row.map(({ vx }) => vx)).toEqual([0, 0, 0, 0, way * 200].map((vx) => near(vx, 0.01)));
  });

  test.each([0, 0.5, 1])("a crowd keeps its momentum and gains no energy (%f)", (restitution) => {
    const random = new Random(5);
    const shapes = [circleShape(9), boxShape(24, 12), capsuleShape(30, 10)];
    const { world } = lab(
      ({ add }) => {
        for (let at = 0; at < 24; at++) {
          const position = polar(15 * at, at % 2 ? 200 : 260);
          const velocity = position
            .times(-0.5 - random.between(0, 1))
            .rotated(10 * random.between(0, 1));
          add({ shape: shapes[at % 3], position, velocity, restitution, spin: 40 * at });
        }
      },
      { gravity: 0 },
    );
    const sum = (of) => world.every(Thing).reduce((total, body) => total + of(body), 0);
    const momenta = () => [
      sum(({ mass, vx }) => mass * vx),
      sum(({ mass, vy }) => mass * vy),
      sum((b) => b.mass * b.position.cross(b.velocity) + (b.inertia * b.spin * Math.PI) / 180),
    ];
    const [[x, y, turning], energy] = [momenta(), energyOf(world, 0)];
    play(world, 3);
    expect(momenta()).toEqual([
      near(x, 1e-3),
      near(y, 1e-3),
      near(turning, 0.02 * Math.abs(turning)),
    ]);
    expect(energyOf(world, 0)).toBeLessThan(energy * 0.99);
  });
});

describe("stacks", () => {
  test.each([
    [10, 32, G],
    [20, 32, G],
    [40, 32, G],
    [20, 16, 980],
    [10, 2, G],
    [10, 600, G],
  ])("%i untidy boxes of %i pixels stand under gravity %i, and sleep", (count, size, gravity) => {
    const { world, top } = lab(
      ({ floor, add }) => {
        floor();
        const place = (at) => ({ x: (((at * 7) % 5) * size) / 100, y: FLOOR - size * (at + 0.5) });
        const shape = boxShape(size, size);
        return {
          top: Array.from({ length: count }, (_, at) => add({ shape, ...place(at) })).at(-1),
        };
      },
      { gravity },
    );
    const start = top.position;
    play(world, 10);
    expect(top.position.minus(start).length).toBeLessThan(size / 5);
    expect(top.isAsleep).toBe(true);
  });

  test.each([10, 100, 1000])("a box %i times as heavy rests on a light one", (density) => {
    const { world, light, heavy } = lab(({ floor, crate }) => {
      floor();
      return { light: crate({ y: FLOOR - 16 }), heavy: crate({ x: 3, y: FLOOR - 60, density }) };
    });
    play(world, 6);
    expect(light).toMatchObject({ x: near(0, 2), y: near(FLOOR - 16, 0.5) });
    expect(heavy).toMatchObject({ x: near(3, 2), y: near(FLOOR - 48, 1), isAsleep: true });
  });

  test("a pyramid of 210 boxes keeps its shape", () => {
    const { world } = lab(({ floor, crate }) => {
      floor();
      for (let row = 0; row < 20; row++) {
        for (let at = row; at < 20; at++)
          crate({ x: 32 * at - 16 * row, y: FLOOR - 16 - 32 * row });
      }
    });
    play(world, 4);
    const top = world.every(Thing).at(-1);
    expect(top).toMatchObject({ x: near(304, 0.5), y: near(FLOOR - 624, 1.5), isAsleep: true });
  });

  test("a large pyramid bears a top box that is 1,000 times as heavy", () => {
    const { world, top } = lab(({ floor, crate }) => {
      floor();
      for (let row = 0; row < 17; row++) {
        for (let at = 0; at < 18 - row; at++)
          crate({ x: 32 * at + 16 * row, y: FLOOR - 16 - 32 * row });
      }
      return { top: crate({ x: 16 * 17, y: FLOOR - 16 - 32 * 17, density: 1000 }) };
    });
    play(world, 1);
    expect(top.y).toEqual(near(FLOOR - 16 - 32 * 17, 1.5));
  });

  test("bodies that begin inside each other part gently", () => {
    const { world, both } = lab(({ crate }) => ({ both: [crate(), crate({ x: 4 })] }), {
      gravity: 0,
    });
    play(world, 2);
    expect(both[1].x - both[0].x).toEqual(near(32, 1));
  });

  test("a ball lies in the hollow of a concave outline", () => {
    const cup = corners(
      [-50, 0],
      [-40, 0],
      [-40, 50],
      [40, 50],
      [40, 0],
      [50, 0],
      [50, 60],
      [-50, 60],
    );
    const { world, ball } = lab(({ floor, add }) => {
      floor();
      add({ shape: polygonShape(cup), y: FLOOR - 60 });
      return { ball: add({ radius: 10, y: FLOOR - 200 }) };
    });
    play(world, 3);
    expect(ball.y).toEqual(near(FLOOR - 20, 0.1));
  });
});
