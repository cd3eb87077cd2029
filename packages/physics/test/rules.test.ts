import {
  Body,
  bounded,
  defineGame,
  Level,
  loadWorld,
  Modal,
  nearest,
  rayCast,
  vector,
  World,
  within,
} from "@cosmic/core";
import { arrange, setScene } from "@cosmic/core/testing";
import {
  boxShape,
  chainShape,
  circleShape,
  compoundShape,
  DistanceJoint,
  HingeJoint,
  Physics,
  polygonShape,
  RigidBody,
} from "@cosmic/physics";
import { describe, expect, test } from "vitest";
import { FLOOR, G, lab, near, play, Thing } from "./lab.ts";

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

class Listener extends RigidBody {
  radius = 10;
  heard = [];

  interact(step) {
    this.heard = [];
    step.onContact(this, Body, ({ id }, { impulse, normal }) =>
      this.heard.push({ id, impulse, normal }),
    );
  }
}

class Marker extends Body {
  radius = 5;
}

describe("onContact", () => {
  const kinds = { Listener, Marker };

  test("tells how hard a hit was, and then the weight, even of a body that sleeps", () => {
    const { world, ball, ground } = lab(
      ({ step, floor }) => ({
        ground: floor(),
        ball: step.add(new Listener(), { y: FLOOR - 170 }),
      }),
      { kinds },
    );
    let total = 0;
    play(world, 2, () => {
      if (ball.y < FLOOR - 10.2) expect(ball.heard).toEqual([]);
      total += ball.heard[0]?.impulse ?? 0;
    });
    expect(total / ball.mass).toEqual(near(2 * G, 0.1));
    expect(ball.isAsleep).toBe(true);
    const impulse = near((ball.mass * G) / 60, 1);
    expect(ball.heard).toEqual([{ id: ground.id, impulse, normal: vector(0, -1) }]);
  });

  test.each([60, 30_000])("tells a sensor of what passes through it at %i", (vx) => {
    const { world, gate, ball } = lab(
      ({ step, add }) => ({
        gate: step.add(new Listener(), { x: 100, isSensor: true, isFixed: true }),
        ball: add({ radius: 5, vx }),
      }),
      { kinds, gravity: 0 },
    );
    let steps = 0;
    play(world, 3, () => (steps += gate.heard.length));
    expect([steps, ball.vx]).toEqual([near(vx === 60 ? 30 : 1, 1), vx]);
    expect(steps).toBeGreaterThan(0);
  });

  test("goes on telling a sensor of a body that sleeps in it, and of plain bodies", () => {
    const { world, plate, box, marker } = lab(
      ({ step, floor, crate }) => {
        floor();
        const plate = step.add(new Listener(), { y: FLOOR - 15, isSensor: true, isFixed: true });
        const marker = step.add(new Marker(), { y: FLOOR - 20 });
        return { plate, marker, box: crate({ y: FLOOR - 50 }) };
      },
      { kinds },
    );
    play(world, 2);
    expect([box.isAsleep, plate.heard.map(({ id }) => id)]).toEqual([true, [marker.id, box.id]]);
    box.teleport({ x: 200, y: box.y });
    world.step();
    expect(plate.heard.map(({ id }) => id)).toEqual([marker.id]);
  });
});

test("a body falls through the kinds that it ignores, even once it is asleep", () => {
  class Ghost extends RigidBody {
    radius = 10;
    isFaded = false;
    ignores(other) {
      return this.isFaded && other instanceof Thing && !other.isFixed;
    }
  }
  const { world, ghost } = lab(
    ({ step, floor, crate }) => {
      floor();
      crate({ y: FLOOR - 16 });
      return { ghost: step.add(new Ghost(), { y: FLOOR - 42 }) };
    },
    { kinds: { Ghost } },
  );
  play(world, 1);
  expect(ghost).toMatchObject({ y: near(FLOOR - 42, 0.1), isAsleep: true });
  ghost.isFaded = true;
  play(world, 1);
  expect(ghost.y).toEqual(near(FLOOR - 10, 0.1));
});

test("queries and rays see a body's pieces, and not the hollow between them", () => {
  const shape = compoundShape(circleShape(10, { x: -50 }), boxShape(20, 20, { x: 50 }));
  const { world, body } = lab(({ add }) => ({ body: add({ shape, x: 500, y: 500, angle: 90 }) }));
  const ray = (y) => rayCast(world, Thing, { from: { x: 400, y }, angle: 0, length: 300 })[0];
  expect([ray(550)?.distance, ray(500), ray(450)?.distance]).toEqual([
    near(90, 1e-6),
    undefined,
    near(90, 1e-6),
  ]);
  expect(within(world, Thing, { x: 500, y: 565 }, 6)).toEqual([body]);
  expect(within(world, Thing, { x: 500, y: 500 }, 6)).toEqual([]);
  expect(nearest(world, Thing, { x: 0, y: 0 })).toBe(body);
});

describe("a sleeping stack", () => {
  function asleep() {
    const made = lab(({ floor, crate }) => {
      const ground = floor();
      const stack = [0, 1, 2].map((row) => crate({ y: FLOOR - 16 - 32 * row }));
      return { ground, stack, other: crate({ x: 500, y: FLOOR - 16 }) };
    });
    play(made.world, 1);
    expect(made.stack.map(({ isAsleep }) => isAsleep)).toEqual([true, true, true]);
    return made;
  }

  test.each([
    ["its ground leaves", ({ ground }, step) => step.remove(ground)],
    ["its ground is moved", ({ ground }) => (ground.y += 200)],
    ["its ground shrinks", ({ ground }) => (ground.shape = boxShape(10, 2))],
    ["its ground becomes a sensor", ({ ground }) => (ground.isSensor = true)],
    ["its ground comes loose", ({ ground }) => (ground.isFixed = false)],
    [
      "its ground sinks",
      ({ ground }) => Object.assign(ground, { isFixed: false, isKinematic: true, vy: 90 }),
    ],
    ["its lowest crate leaves", ({ stack }, step) => step.remove(stack[0])],
    ["its lowest crate is teleported", ({ stack }) => stack[0].teleport({ x: 900, y: 0 })],
    ["gravity turns", ({ world }) => (world.first(Physics).gravityAngle = 270)],
    ["a crate is kicked", ({ stack }) => (stack[1].vy = -300)],
    [
      "it is shot",
      (_, step) => step.add(new Thing(), { radius: 9, x: -300, y: FLOOR - 85, vx: 5000 }),
    ],
  ])("wakes when %s", (_, change) => {
    const made = asleep();
    const start = made.stack[2].position;
    arrange(made.world, (step) => change(made, step));
    play(made.world, 0.3);
    expect(made.stack[2].position.minus(start).length).toBeGreaterThan(10);
  });

  test("sleeps on while another body moves, and does not sink when it is woken", () => {
    const { world, stack, other } = asleep();
    const { y } = stack[2];
    other.vy = -100;
    play(world, 0.3, () => expect(stack[2].isAsleep).toBe(true));
    stack[0].isAsleep = false;
    play(world, 0.3, () => expect(stack[2]).toMatchObject({ y: near(y, 0.005), isAsleep: false }));
  });
});

test("a body that drifts slowly through space does not fall asleep", () => {
  const { world, body } = lab(({ crate }) => ({ body: crate({ vx: 0.5 }) }), { gravity: 0 });
  play(world, 4);
  expect(body.x).toEqual(near(2, 1e-6));
});

test("a kinematic platform carries its load, and is not slowed", () => {
  const { world, platform, load } = lab(({ add, crate }) => ({
    platform: add({ shape: boxShape(200, 10), y: 21, isKinematic: true, vx: 30, vy: -1 }),
    load: crate({ density: 50 }),
  }));
  play(world, 3);
  expect([platform.x, platform.y]).toEqual([near(90, 1e-9), near(18, 1e-9)]);
  expect([load.vx, load.y]).toEqual([near(30, 0.01), near(-3, 0.05)]);
});

describe("a modal", () => {
  class Toy extends Thing {}
  class Dialog extends Modal {
    choices() {
      return [];
    }
    choose() {}
    allows() {
      return [Toy];
    }
  }
  const scene = ({ floor, crate }) => {
    floor();
    for (let row = 0; row < 5; row++) crate({ x: 9 * row, y: FLOOR - 16 - 34 * row });
  };

  test("pauses bodies, which then go on as if it had never come, while one that it allows falls", () => {
    const [plain, paused] = [0, 1].map(() => lab(scene, { kinds: { Dialog, Toy } }).world);
    play(plain, 2);
    play(paused, 0.5);
    arrange(paused, (step) => [
      step.add(new Dialog()),
      step.add(new Toy(), { radius: 5, x: 900, y: 900 }),
    ]);
    play(paused, 2);
    expect(paused.first(Toy).y).toEqual(near(FLOOR - 5, 0.1));
    arrange(paused, (step) => [step.remove(step.first(Dialog)), step.remove(step.first(Toy))]);
    play(paused, 1.5);
    expect(paused.every(Thing)).toEqual(plain.every(Thing));
  });
});

test("a remembered room goes on as it was left, in a clone and after a reload too", () => {
  class Hall extends Level {}
  class Barn extends Level {
    rememberAs() {
      return "barn";
    }
    start(step) {
      step.add(new Physics());
      step.add(new Thing(), { shape: boxShape(900, 40), y: FLOOR, isFixed: true });
      const crate = (row) => ({ shape: boxShape(32, 32), x: 11 * row, y: FLOOR - 40 - 34 * row });
      const crates = [0, 1, 2, 3].map((row) => step.add(new Thing(), crate(row)));
      step.add(new HingeJoint()).join(step, crates[2], crates[3]);
    }
  }
  const { game } = lab(() => {}, { kinds: { Hall, Barn } });
  const [stayed, left] = [0, 1].map(() => setScene(game, (step) => step.enter(new Barn())));
  play(stayed, 1.5);
  play(left, 0.5);
  arrange(left, (step) => step.enter(new Hall()));
  play(left, 1);
  for (const world of [left.clone(), loadWorld(game, left.save()), left]) {
    arrange(world, (step) => step.enter(new Barn()));
    play(world, 1);
    expect(world.every(Thing)).toEqual(stayed.every(Thing));
  }
});

test("a save goes on with the same bits after an update that adds kinds and fields", () => {
  const release = (kinds) =>
    defineGame({
      name: "barn",
      space: bounded(4000, 4000),
      kinds,
      start(step) {
        step.add(new Physics());
        step.add(new kinds.Crate(), { shape: boxShape(900, 40), y: 60, isFixed: true });
        const [low, high] = [0, -40].map((y) => step.add(new kinds.Crate(), { x: y / 3, y }));
        step.add(new HingeJoint()).join(step, low, high);
      },
    });
  class Old extends RigidBody {
    shape = boxShape(32, 32);
  }
  class New extends RigidBody {
    health = 3;
    shape = circleShape(5);
  }
  const old = World.start(release({ Physics, Crate: Old, HingeJoint }));
  play(old, 0.6);
  const updated = loadWorld(release({ Thing, HingeJoint, Crate: New, Physics }), old.save());
  for (const world of [old, updated]) play(world, 1);
  expect(updated.every(New).map((crate) => ({ ...crate }))).toEqual(
    old.every(Old).map((crate) => ({ ...crate, health: 3 })),
  );
});

test("a player's world does not tell where a hidden body is", () => {
  class Mine extends Thing {
    seenBy() {
      return null;
    }
  }
  const { world } = lab(
    ({ step, floor }) =>
      void [floor(), step.add(new Mine(), { radius: 5, x: 1234.5, y: FLOOR - 5 })],
    { kinds: { Mine } },
  );
  play(world, 0.1);
  const numbersIn = (some) =>
    Object.values(some.first(Physics)).flatMap((each) => [...(each.buffer ? each : [])]);
  expect(numbersIn(world)).toContain(1234.5);
  expect(numbersIn(world.seenBy(0))).toEqual([]);
});

describe("a mistake is refused, with the flyer and the field", () => {
  const fails = (build, message) => expect(() => lab(build).world.step()).toThrow(message);

  test.each([
    [{ vx: NaN }, "Thing 2: vx: expected a finite number, found NaN"],
    [{ angle: Infinity }, "Thing 2: angle: expected a finite number"],
    [{ friction: -1 }, "Thing 2: friction: expected a finite number from 0 up"],
    [{ density: 0 }, "Thing 2: density: expected a finite number above 0"],
    [{ shape: boxShape(0, 10) }, "Thing 2: shape: a polygon has no area"],
    [{ shape: boxShape(-5, -10) }, "Thing 2: shape: a polygon has no area"],
    [{ shape: boxShape(NaN, 10) }, "Thing 2: shape: expected finite numbers, found NaN"],
    [{ shape: circleShape(0) }, "Thing 2: shape: a circle or capsule has no area"],
    [{ shape: polygonShape(corners([0, 0], [1, 1], [2, 2])) }, "shape: a polygon has no area"],
    [{ shape: polygonShape(corners([0, 0], [9, 9], [9, 0], [0, 9])) }, "outline crosses itself"],
    [
      { shape: polygonShape(corners([0, 0], [9, 0], [0, 9], [0, 0], [9, 0], [0, 9])) },
      "outline touches itself",
    ],
    [
      { shape: chainShape(corners([0, 0], [9, 0])) },
      "shape: has no area, so the body must be fixed",
    ],
    [{ shape: chainShape([]), isFixed: true }, "shape: expected a chain of 2 or more points"],
    [{ shape: [boxShape(5, 5)] }, "Thing 2: shape: expected what boxShape, compoundShape"],
    [{ shape: undefined }, "Thing 2: shape: expected what boxShape"],
    [{ shape: [] }, "Thing 2: shape: is missing, and `radius` is 0"],
  ])("in a body with %o", (fields, message) => fails(({ crate }) => void crate(fields), message));

  test.each(["x", "vy", "spin", "forceX", "damping", "restitution", "gravityScale"])(
    "when a sleeping body's %s goes bad",
    (field) => {
      const { world, body } = lab(({ crate }) => ({ body: crate() }), { gravity: 0 });
      play(world, 1);
      body[field] = NaN;
      expect(() => world.step()).toThrow(`Thing 2: ${field}: expected a finite number`);
    },
  );

  test.each([
    [HingeJoint, { bodyB: 99 }, "HingeJoint 3: bodyB: there is no rigid body with the id 99"],
    [
      HingeJoint,
      { bodyA: 1, bodyB: 2 },
      "HingeJoint 3: bodyA: there is no rigid body with the id 1",
    ],
    [HingeJoint, {}, "bodyB: there is no rigid body with the id 0; call `join`"],
    [HingeJoint, { bodyA: 2, bodyB: 2 }, "bodyB: is the same body as bodyA"],
    [HingeJoint, { bodyB: 2, minAngle: 10, maxAngle: 5 }, "maxAngle: expected at least minAngle"],
    [HingeJoint, { bodyB: 2, anchorB: vector(NaN, 0) }, "anchorB.x: expected a finite number"],
    [
      DistanceJoint,
      { bodyB: 2, length: -4 },
      "DistanceJoint 3: length: expected a finite number from 0",
    ],
  ])("in a joint (%#)", (Kind, fields, message) => {
    fails(({ step, crate }) => void [crate(), step.add(new Kind(), fields)], message);
  });

  test("in joining a body that was never added", () => {
    const join = ({ step, crate }) => step.add(new HingeJoint()).join(step, crate(), new Thing());
    fails(join, "HingeJoint 2: bodyB: this Thing has not been added");
  });

  test("in a world with no Physics, or with two", () => {
    const { game } = lab(() => {});
    const world = setScene(game, (step) => step.add(new Thing(), { radius: 5 }));
    expect(() => world.step()).toThrow("there is no Physics: call step.add(new Physics())");
    fails(({ step }) => void step.add(new Physics()), "a world has one Physics");
  });
});
