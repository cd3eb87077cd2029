import { polar, Random, torus, turnBetween } from "@cosmic/core";
import {
  boxShape,
  capsuleShape,
  chainShape,
  circleShape,
  DistanceJoint,
  HingeJoint,
  polygonShape,
} from "@cosmic/physics";
import { describe, expect, test } from "vitest";
import { FLOOR, lab, near, play, Thing } from "./lab.ts";

const SLIDERS = [
  ["box", boxShape(32, 32)],
  ["ball", circleShape(16)],
  ["capsule", capsuleShape(60, 32)],
] as const;
const flat = (count, length) =>
  Array.from({ length: count + 1 }, (_, at) => ({ x: at * length, y: 0 }));

describe.each(SLIDERS)("a %s does not catch", (_, shape) => {
  const grounds = {
    "a chain": (add) => add({ shape: chainShape(flat(300, 7)), y: FLOOR, isFixed: true }),
    "a chain drawn leftwards": (add) =>
      add({ shape: chainShape(flat(30, 70).reverse()), y: FLOOR, isFixed: true }),
    "a one-way chain": (add) =>
      add({ shape: chainShape(flat(30, 70), { isOneWay: true }), y: FLOOR, isFixed: true }),
    "a row of boxes": (add) =>
      flat(41, 50).map(({ x }) =>
        add({ shape: boxShape(50, 50), x, y: FLOOR + 25, isFixed: true }),
      ),
    "one box as wide as the map": (add) =>
      add({ shape: boxShape(2100, 50), x: 1050, y: FLOOR + 25, isFixed: true }),
  };
  test.each(Object.keys(grounds))("on the joins of %s, or at the seam", (name) => {
    for (const vx of [23, -700, 2500]) {
      const { world, body } = lab(
        ({ add }) => {
          grounds[name](add);
          return { body: add({ shape, x: vx > 0 ? 2060 : 40, y: FLOOR - 16, vx, friction: 0 }) };
        },
        { space: torus(2100, 2000) },
      );
      play(world, 3, () => expect(body.y).toEqual(near(FLOOR - 16, 0.2)));
      expect([body.vx, turnBetween(0, body.angle)]).toEqual([
        near(vx, Math.abs(vx) / 500),
        near(0, 0.2),
      ]);
    }
  });
});

describe("a chain", () => {
  test.each([-3, 0, 3])("holds a corner that lands just on a join, raised by %i", (rise) => {
    const points = [-100, 0, 100].map((x) => ({ x, y: x ? 0 : -rise }));
    const { world, body } = lab(({ add, crate }) => {
      add({ shape: chainShape(points), y: FLOOR, isFixed: true });
      return { body: crate({ y: FLOOR - 100, angle: 45, fixedRotation: true }) };
    });
    play(world, 2);
    expect(body.y).toEqual(near(FLOOR - rise - 16 * Math.SQRT2, 0.2));
  });

  test.each([1, 2, 3])("of sharp hills keeps a shower of shapes above it (seed %i)", (seed) => {
    const random = new Random(seed);
    const hills = flat(40, 25).map(({ x }) => ({ x, y: x % 1000 ? random.between(-40, 40) : 0 }));
    const wedge = polygonShape([polar(0, 14), polar(130, 9), polar(220, 12)]);
    const shapes = [boxShape(40, 8), boxShape(14, 14), circleShape(6), capsuleShape(30, 8), wedge];
    const { world } = lab(
      ({ add }) => {
        add({ shape: chainShape(hills), y: FLOOR, isFixed: true });
        for (let at = 0; at < 40; at++) {
          const motion = {
            velocity: polar(random.between(20, 160), 900),
            spin: random.between(-900, 900),
          };
          add({
            shape: shapes[at % 5],
            x: 50 * at,
            y: 700 + 2 * at,
            angle: random.angle(),
            ...motion,
          });
        }
      },
      { space: torus(1000, 3000) },
    );
    play(world, 6);
    for (const { x, y, velocity } of world.every(Thing).slice(1)) {
      const [from, to] = hills.slice(Math.floor(x / 25));
      expect(y - FLOOR).toBeLessThan(from.y + ((to.y - from.y) * (x - from.x)) / 25);
      expect(velocity.length).toBeLessThan(10);
    }
  });

  test.each(SLIDERS)("that is one-way lets a %s up, and then holds it", (_, shape) => {
    const ledge = chainShape(flat(4, 50).reverse(), { isOneWay: true });
    const { world, high, low } = lab(({ add }) => {
      add({ shape: ledge, y: FLOOR, isFixed: true });
      const jumper = (x, vy) => add({ shape, x, y: FLOOR + 100, vy });
      return { high: jumper(50, -300), low: jumper(150, -260) };
    });
    play(world, 3);
    expect(high.y).toEqual(near(FLOOR - 16, 0.1));
    expect(low.y).toBeGreaterThan(FLOOR + 200);
  });

  test("that is a turning loop keeps what is in it", () => {
    const ring = Array.from({ length: 12 }, (_, at) => polar(30 * at, 120));
    const { world } = lab(({ add, crate }) => {
      add({ shape: chainShape(ring, { isLoop: true }), isKinematic: true, spin: 120 });
      for (let at = 0; at < 8; at++) crate({ position: polar(45 * at, 70) });
    });
    play(world, 8);
    for (const { position } of world.every(Thing)) expect(position.length).toBeLessThan(110);
  });
});

describe("a bullet", () => {
  const walls = {
    "a thin wall": { shape: boxShape(1, 400), isFixed: true },
    "a chain": { shape: chainShape([polar(90, 200), polar(0, 0), polar(270, 200)]), isFixed: true },
    "a loose plank": { shape: boxShape(2, 400), density: 20 },
  };
  test.each(Object.keys(walls))("does not pass through %s", (name) => {
    const random = new Random(1);
    for (let shot = 0; shot < 60; shot++) {
      const shape = [circleShape(1), boxShape(6, 2), capsuleShape(8, 2)][shot % 3];
      const { world, wall, bullet } = lab(
        ({ add }) => ({
          wall: add({ ...walls[name], x: 500 }),
          bullet: add({
            shape,
            x: random.between(0, 400),
            velocity: polar(random.between(-2, 2), random.between(1000, 60_000)),
            angle: random.angle(),
            spin: random.between(-2000, 2000),
            restitution: shot % 2 ? 0.5 : 0,
          }),
        }),
        { gravity: 0 },
      );
      play(world, 0.6, () => {
        const { x, y } = wall.toLocal(bullet, world.space);
        if (Math.abs(y) > 190) bullet.velocity = wall.velocity;
        else expect(x).toBeLessThan(0);
      });
    }
  });

  test.each([
    [8100, -1440, 286],
    [2900, 5040, 124],
  ])("that whirls is stopped by a thin wall (%i)", (vy, spin, angle) => {
    const { world, rod } = lab(({ add }) => {
      add({ shape: boxShape(90_000, 2), y: 300, isFixed: true });
      return { rod: add({ shape: boxShape(20, 2), vy, spin, angle }) };
    });
    play(world, 1, () => expect(rod.y).toBeLessThan(300));
  });

  test("that only flies near a corner is not turned", () => {
    const { world, bullet } = lab(
      ({ add, crate }) => {
        crate({ x: 330, isFixed: true });
        return { bullet: add({ radius: 2, y: -18.5, vx: 9000 }) };
      },
      { gravity: 0 },
    );
    play(world, 0.2);
    expect([bullet.vx, bullet.vy]).toEqual([9000, 0]);
  });

  test("meets another head on, and gives its momentum to a crate", () => {
    const { world, a, b, shot, target } = lab(
      ({ add, crate }) => ({
        a: add({ radius: 1, vx: 20_000 }),
        b: add({ radius: 1, x: 1500, vx: -20_000 }),
        shot: add({ radius: 2, y: 500, vx: 20_000 }),
        target: crate({ x: 777, y: 500 }),
      }),
      { gravity: 0 },
    );
    play(world, 0.2);
    expect([a.x, b.x]).toEqual([near(749, 0.5), near(751, 0.5)]);
    expect(target.vx).toEqual(near((20_000 * shot.mass) / (shot.mass + 1024), 0.01));
  });

  test("stays in a thin box, however it ricochets", () => {
    const room = chainShape(
      [45, 135, 225, 315].map((angle) => polar(angle, 141.5)),
      { isLoop: true },
    );
    const { world, ball } = lab(({ add }) => {
      add({ shape: room, isFixed: true });
      return { ball: add({ radius: 2, velocity: polar(33, 15_000), restitution: 1, friction: 0 }) };
    });
    play(world, 10, () => expect(Math.max(Math.abs(ball.x), Math.abs(ball.y))).toBeLessThan(100));
    expect(ball.velocity.length).toBeGreaterThan(10_000);
  });

  test("cannot knock a ball at rest through the wall behind it", () => {
    const { world, ball } = lab(
      ({ add }) => {
        add({ shape: boxShape(1, 400), x: 520, isFixed: true });
        add({ radius: 3, x: 130, vx: 20_000, restitution: 1 });
        return { ball: add({ radius: 3, x: 500 }) };
      },
      { gravity: 0 },
    );
    play(world, 1, () => expect(ball.x).toBeLessThan(520));
  });
});

test.each([
  [0, 0],
  [-500, 0],
  [-500, -900],
])("a stack and a pendulum do the same when moved by %i, %i onto the seams", (right, down) => {
  const space = torus(1000, 2000);
  const outcome = (dx, dy) => {
    const at = (x, y) => ({ position: space.wrap({ x: x + dx, y: y + dy }) });
    const { world } = lab(
      ({ step, add, crate }) => {
        add({ shape: boxShape(400, 40), ...at(500, FLOOR + 20), isFixed: true });
        const stack = [0, 1, 2, 3, 4].map((row) =>
          crate(at(498 + (row % 2) * 4, FLOOR - 16 - 32 * row)),
        );
        const [upper, lower] = [crate(at(400, 700)), crate(at(360, 700))];
        step.add(new DistanceJoint()).join(step, at(510, 700).position, upper);
        step.add(new HingeJoint()).join(step, upper, lower, at(380, 700).position);
        return stack;
      },
      { space },
    );
    play(world, 2);
    return world.every(Thing).map(({ x, y }) => space.wrap({ x: x - dx, y: y - dy }));
  };
  const expected = outcome(7, 3).map(({ x, y }) => ({ x: near(x, 1e-3), y: near(y, 1e-3) }));
  expect(outcome(right, down)).toMatchObject(expected);
});
