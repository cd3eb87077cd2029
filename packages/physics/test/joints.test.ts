import { turnBetween, vector } from "@cosmic/core";
import { arrange } from "@cosmic/core/testing";
import {
  boxShape,
  DistanceJoint,
  DragJoint,
  HingeJoint,
  Joint,
  SliderJoint,
  WeldJoint,
  WheelJoint,
} from "@cosmic/physics";
import { describe, expect, test } from "vitest";
import { energyOf, FLOOR, G, lab, near, play } from "./lab.ts";

const ORIGIN = { x: 0, y: 0 };

/** The mean time between the moments when a value rises through 0. */
function periodOf(world, value, seconds) {
  const times = [];
  let last = value();
  play(world, seconds, () => {
    const now = value();
    if (last < 0 && now >= 0) times.push(world.time - (world.dt * now) / (now - last));
    last = now;
  });
  return (times.at(-1) - times[0]) / (times.length - 1);
}

/** One body, joined to the map at the origin. */
function hung(Kind, fields, bodyFields, options?) {
  return lab(({ step, crate }) => {
    const body = crate(bodyFields);
    return { body, joint: step.add(new Kind(), fields).join(step, ORIGIN, body) };
  }, options);
}

describe("a pendulum", () => {
  test.each([
    ["rod", DistanceJoint, 0],
    ["hinge", HingeJoint, (32 * 32) / 6],
  ])("on a %s has the textbook's period", (_, Kind, gyration) => {
    const { world, body } = hung(Kind, {}, { position: vector(0, 100).rotated(3), angle: 3 });
    const period = 2 * Math.PI * Math.sqrt((100 * 100 + gyration) / (G * 100));
    expect(periodOf(world, () => body.x, 15)).toEqual(near(period, 0.003));
  });

  test.each([DistanceJoint, HingeJoint])("keeps its length, and nearly all its energy", (Kind) => {
    const { world, body } = hung(Kind, {}, { x: 200 });
    const before = energyOf(world);
    play(world, 10, () => expect(body.position.length).toEqual(near(200, 0.1)));
    expect((before - energyOf(world)) / (body.mass * G * 200)).toEqual(near(0.04, 0.04));
  });
});

describe("a hinge", () => {
  test.each([30, 200])("stops at a limit of %i degrees", (maxAngle) => {
    const fields = { minAngle: -10, maxAngle, motorSpeed: 200, maxMotorTorque: 4e7 };
    const { world, body, joint } = hung(HingeJoint, fields, { x: 50 });
    play(world, 2);
    expect(body.angle).toEqual(near(maxAngle, 0.2));
    joint.motorSpeed = -200;
    play(world, 2);
    expect(body.angle).toEqual(near(350, 0.2));
  });

  test("has a motor that speeds up by its torque, to its speed, however slow", () => {
    const { world, body, joint } = hung(HingeJoint, { motorSpeed: 720 }, {});
    joint.maxMotorTorque = body.inertia * Math.PI;
    play(world, 1);
    expect(body.spin).toEqual(near(180, 0.01));
    joint.motorSpeed = 1;
    play(world, 5);
    expect(body.spin).toEqual(near(1, 1e-6));
  });

  test.each([
    [{ minAngle: 0, maxAngle: 500 }, 500],
    [{ minAngle: 0 }, 600],
  ])("counts whole turns within %o, and no motor forces it further", (limits, turned) => {
    const { world, body } = lab(({ step, crate }) => {
      const body = crate();
      const motor = { motorSpeed: 300, maxMotorTorque: Infinity };
      step.add(new HingeJoint(), { ...limits, ...motor }).join(step, body.position, body);
      return { body };
    });
    play(world, 2);
    expect(body.angle).toEqual(near(turned - 360, 0.1));
  });

  test("has a spring", () => {
    const { world, body } = hung(HingeJoint, { frequency: 2, dampingRatio: 0 }, { spin: 300 });
    expect(periodOf(world, () => turnBetween(0, body.angle), 3)).toEqual(near(0.5, 0.005));
  });
});

describe("a distance joint", () => {
  test("as a spring, swings at its frequency and sags by g / ω²", () => {
    const { world, body, joint } = hung(
      DistanceJoint,
      { frequency: 1, dampingRatio: 0 },
      { y: 100 },
    );
    expect(periodOf(world, () => body.vy, 5)).toEqual(near(1, 0.005));
    joint.dampingRatio = 1;
    play(world, 3);
    expect(body.y).toEqual(near(100 + G / (2 * Math.PI) ** 2, 0.1));
  });

  test("as a rope, is slack until it is taut, and then bears the weight", () => {
    const { world, body, joint } = hung(DistanceJoint, { isRope: true, length: 200 }, { y: 20 });
    play(world, 1);
    expect([body.vy, joint.force]).toEqual([near(G, 1e-6), 0]);
    play(world, 1);
    expect([body.y, joint.force / body.mass]).toEqual([near(200, 0.05), near(G, 0.1)]);
  });

  test("with a motor, winds a body up as far as its limit", () => {
    const fields = { isRope: true, motorSpeed: -50, maxMotorForce: 1e7, minLength: 80 };
    const { world, body } = hung(DistanceJoint, fields, { y: 200 });
    play(world, 1);
    expect(body.y).toEqual(near(150, 0.5));
    play(world, 2);
    expect(body.y).toEqual(near(80, 0.1));
  });
});

test("a slider keeps to its line, between its limits, and its motor lifts", () => {
  const { world, body, joint } = hung(
    SliderJoint,
    { axis: 30, maxTravel: 200 },
    { y: 10, spin: 0 },
  );
  play(world, 1);
  expect(body.velocity.length).toEqual(near(G / 2, 0.1));
  play(world, 2);
  expect(body).toMatchObject({ x: near(173.2, 0.1), y: near(110, 0.1) });
  Object.assign(joint, { motorSpeed: -40, maxMotorForce: body.mass * G });
  play(world, 1);
  expect([body.velocity.length, turnBetween(0, body.angle)]).toEqual([
    near(40, 0.01),
    near(0, 0.05),
  ]);
});

test.each([
  [5, { y: near(0, 1), isAsleep: true }],
  [10, { y: near(0, 4) }],
])("a beam of %i welded boxes holds its own weight", (count, tip) => {
  const { world, beam } = lab(({ step, crate }) => {
    const beam = Array.from({ length: count + 1 }, (_, at) =>
      crate({ x: 32 * at, isFixed: at === 0 }),
    );
    for (let at = 1; at <= count; at++) {
      step.add(new WeldJoint()).join(step, beam[at - 1], beam[at], { x: 32 * at - 16, y: 0 });
    }
    return { beam };
  });
  play(world, 4);
  expect(beam[count]).toMatchObject(tip);
});

test("a car sags on its springs, and drives at its wheels' speed", () => {
  const { world, chassis } = lab(({ step, floor, add }) => {
    floor();
    const chassis = add({ shape: boxShape(80, 16), y: FLOOR - 40 });
    for (const x of [-30, 30]) {
      const wheel = add({ radius: 12, x, y: FLOOR - 12, friction: 1 });
      step
        .add(new WheelJoint(), { motorSpeed: 1800, maxMotorTorque: 1e6 })
        .join(step, chassis, wheel);
    }
    return { chassis };
  });
  play(world, 8);
  expect(chassis.vx).toEqual(near(10 * Math.PI * 12, 0.5));
  expect(chassis.y - (FLOOR - 40)).toEqual(near(G / (2 * (4 * Math.PI) ** 2), 0.05));
});

test("a dragged body follows the pointer, but not through a floor", () => {
  const { world, body, drag } = lab(({ step, floor, crate }) => {
    floor();
    const body = crate({ y: FLOOR - 16 });
    return { body, drag: step.add(new DragJoint()).join(step, body.position, body) };
  });
  play(world, 2);
  drag.target = { x: 300, y: 700 };
  play(world, 1);
  expect(body).toMatchObject({ x: near(300, 0.5), y: near(700, 0.5) });
  drag.target = { x: 300, y: 1500 };
  play(world, 1);
  expect(body.y).toEqual(near(FLOOR - 16, 0.5));
});

test.each([
  [20, 1, 0.02],
  [100, 1, 0.02],
  [20, 100, 0.02],
  [20, 1000, 0.05],
])("a chain of %i links swings %i links' weight, and hardly stretches", (count, density, most) => {
  const { world, joints } = lab(({ step, add }) => {
    let last = ORIGIN;
    const joints = Array.from({ length: count }, (_, at) => {
      const isLast = at === count - 1;
      const link = add({ shape: boxShape(20, 6), x: 20 * at + 10, density: isLast ? density : 1 });
      const joint = step.add(new HingeJoint()).join(step, last, link, { x: 20 * at, y: 0 });
      last = link;
      return joint;
    });
    return { joints };
  });
  const before = energyOf(world);
  let worst = 0;
  play(world, 5, () => {
    const gaps = joints.map((joint) => joint.ends(world)).map(([a, b]) => a.minus(b).length);
    worst = Math.max(worst, gaps.reduce((sum, gap) => sum + gap) / (20 * count));
  });
  expect(worst).toBeLessThan(most);
  expect(energyOf(world)).toBeLessThan(before);
});

describe("a joint", () => {
  test("is drawn where its body is, between two steps", () => {
    const { world, body, joint } = lab(({ step, crate }) => {
      const body = crate({ x: 100, vy: 600 });
      return { body, joint: step.add(new DistanceJoint()).join(step, { x: 0, y: 0 }, body) };
    });
    world.step();
    const { space, dt } = world;
    const view = { space, dt, blend: 0.5, find: (kind, id) => world.find(kind, id) };
    expect(joint.ends(world)[1].y).toBe(body.y);
    expect(joint.ends(view)[1].y).toEqual(near(body.y / 2, 0.1));
  });

  class Bolt extends WeldJoint {
    onBreak(step) {
      step.say("snap");
    }
  }

  test.each([
    [{ breakForce: 1024 * G * 1.2 }, 0],
    [{ breakForce: 1024 * G * 0.9 }, 1],
    [{ breakTorque: 1024 * G * 20 * 1.5 }, 0],
    [{ breakTorque: 1024 * G * 20 * 0.9 }, 1],
  ])("with %o breaks %i times under a crate", (fields, breaks) => {
    const { world, body } = hung(Bolt, fields, { x: 20 }, { kinds: { Bolt } });
    const events = Array.from({ length: 60 }, () => world.step()).flat();
    expect([events.length, world.every(Joint).length, body.y > 100]).toEqual([
      breaks,
      1 - breaks,
      breaks > 0,
    ]);
  });

  test.each(["body", "joint"])("lets a sleeping body fall when the other %s is removed", (gone) => {
    const made = lab(({ step, crate }) => {
      const [body, load] = [crate({ isFixed: true }), crate({ y: 100 })];
      return { body, load, joint: step.add(new DistanceJoint()).join(step, body, load) };
    });
    play(made.world, 1);
    expect(made.load.isAsleep).toBe(true);
    arrange(made.world, (step) => step.remove(made[gone]));
    play(made.world, 0.5);
    expect([made.world.every(Joint), made.load.vy]).toEqual([[], near(G / 2, 0.01)]);
  });

  test.each([false, true])("lets its bodies collide only if asked (%s)", (collides) => {
    const { world, load } = lab(({ step, crate }) => {
      const [post, load] = [crate({ isFixed: true }), crate({ y: -100 })];
      step.add(new DistanceJoint(), { isRope: true, collides }).join(step, post, load);
      return { load };
    });
    play(world, 3);
    expect(load.y).toEqual(near(collides ? -32 : 100, 0.1));
  });
});

test("a taut bridge does not throw its load when a pebble joins it", () => {
  // The pebble makes the island take many more substeps, which stiffens joints that are stretched.
  const { world, load } = lab(({ step, add }) => {
    let last = { x: 0, y: 0 };
    for (let at = 0; at < 9; at++) {
      const plank = add({ shape: boxShape(44, 10), x: 22 + 44 * at, damping: 2, friction: 2 });
      step.add(new HingeJoint()).join(step, last, plank, { x: 44 * at, y: 0 });
      last = plank;
    }
    step.add(new HingeJoint()).join(step, { x: 396, y: 0 }, last);
    add({ radius: 1, x: 198, y: -700 });
    return { load: add({ shape: boxShape(80, 20), x: 198, y: -15, density: 2 }) };
  });
  play(world, 1.9);
  play(world, 0.6, () => expect(Math.abs(load.vy)).toBeLessThan(60));
});
