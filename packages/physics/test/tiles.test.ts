import { bounded, loadWorld, polar, Random, torus, turnBetween } from "@cosmic/core";
import {
  boxShape,
  capsuleShape,
  chainShape,
  circleShape,
  HingeJoint,
  RigidBody,
} from "@cosmic/physics";
import { TileGround } from "@cosmic/physics/tiles";
import { asciiMap, Mover, Solid, TileMap } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { G, lab, near, play, Thing } from "./lab.ts";

const legend = {
  "#": { solid: true },
  "/": { slope: [0, 1] },
  "\\": { slope: [1, 0] },
  "-": { oneWay: true },
};
const SHAPES = [
  ["box", boxShape(20, 20)],
  ["ball", circleShape(10)],
  ["capsule", capsuleShape(40, 20)],
] as const;

class Hero extends Mover {
  width = 12;
  height = 24;
  gravity = G;
  run = 0;
  acceleration = 1e9;
  hardest = 0;

  move(step) {
    this.vx = Math.min(this.vx + this.acceleration * step.dt, this.run);
    super.move(step);
  }

  interact(step) {
    step.onContact(this, Thing, (_, { impulse }) => {
      this.hardest = Math.max(this.hardest, impulse);
    });
  }
}

class Lift extends Solid {
  width = 60;
  height = 8;
}

function cave(rows, build, { wraps = false, kinds = {} } = {}) {
  const map = asciiMap(rows.join("\n"), { tileSize: 16, legend });
  return lab(
    (tools) => {
      const tiles = tools.step.add(new TileMap(), { map });
      return { tiles, ground: tools.step.add(new TileGround()), ...build(tools) };
    },
    {
      space: (wraps ? torus : bounded)(map.pixelWidth, map.pixelHeight),
      kinds: { TileMap, TileGround, Hero, Lift, ...kinds },
      resources: { map },
    },
  );
}

const AIR = ".".repeat(20);
/** Its floor is at 64. */
const PLAIN = [AIR, AIR, AIR, AIR, "#".repeat(20), AIR, AIR, AIR];

describe.each(SHAPES)("on a map, a %s", (_, shape) => {
  test.each([17, -400, 2000])("slides at %i over tiles, platforms and the seam", (vx) => {
    const rows = PLAIN.with(4, "######-----#########");
    const { world, body } = cave(
      rows,
      ({ add }) => ({ body: add({ shape, x: 300, y: 54, vx, friction: 0 }) }),
      { wraps: true },
    );
    play(world, 3, () => expect(body.y).toEqual(near(54, 0.2)));
    expect([body.vx, turnBetween(0, body.angle)]).toEqual([
      near(vx, Math.abs(vx) / 200),
      near(0, 0.2),
    ]);
  });

  test("slides down a slope at g sin 45°", () => {
    const rows = Array.from({ length: 20 }, (_, row) => `${"#".repeat(row)}\\`.padEnd(20, "."));
    const position = polar(-45, 10).plus({ x: 40, y: 40 });
    const { world, body } = cave(rows, ({ add }) => ({
      body: add({ shape, position, angle: 45, friction: 0 }),
    }));
    play(world, 1.3);
    expect([body.vx, body.vy]).toEqual([near(G * 0.65, 0.5), near(G * 0.65, 0.5)]);
  });

  test("comes out of a wall that it was put in", () => {
    const rows = PLAIN.with(5, PLAIN[4]).with(6, PLAIN[4]);
    const { world, body } = cave(rows, ({ add }) => ({ body: add({ shape, x: 100, y: 84 }) }));
    play(world, 2);
    expect(body).toMatchObject({ y: near(54, 0.1), isAsleep: true });
  });

  test("goes up through a platform, lands on it, and falls when it is dug away", () => {
    const rows = PLAIN.with(4, "-".repeat(20));
    const { world, body, far, tiles } = cave(rows, ({ add }) => ({
      body: add({ shape, x: 40, y: 100, vy: -200 }),
      far: add({ shape, x: 280, y: 54 }),
    }));
    play(world, 2);
    expect(body).toMatchObject({ y: near(54, 0.1), isAsleep: true });
    for (const x of [8, 24, 40, 56, 72]) tiles.setTile(world, { x, y: 70 }, null);
    play(world, 0.5);
    expect([body.vy, far.isAsleep]).toEqual([near(G / 2, 0.1), true]);
  });
});

const ROOM = ["##########", "#........#", "#..--....#", "#.....#..#", "#\\..../#/#", "##########"];

function rattle(seed) {
  const random = new Random(seed);
  return cave(ROOM, ({ add }) => {
    for (let at = 0; at < 6; at++) {
      const shape = [boxShape(8, 5), circleShape(3), capsuleShape(10, 4)][at % 3];
      add({
        shape,
        x: 28 + 20 * at,
        y: 24,
        velocity: polar(random.angle(), 3000),
        restitution: 0.8,
      });
    }
  });
}

test.each([1, 2, 3, 4])(
  "bullets rattle round a room, and never get into its walls (%i)",
  (seed) => {
    const { world, tiles } = rattle(seed);
    play(world, 4, () => {
      for (const body of world.every(Thing))
        expect(tiles.isSolid(world, body.position)).toBe(false);
    });
  },
);

test("worlds that dig differently share a map, and a reload goes on with the same bits", () => {
  const outcome = (detours) => {
    let { world, game } = rattle(9);
    for (let steps = 0; steps < 90; steps++) {
      if (steps % 20 === 10)
        world
          .first(TileMap)
          .setTile(
            world,
            { x: 20 + steps, y: 56 },
            world.first(TileMap).cellAt(world, { x: 1, y: 1 }).tile,
          );
      if (detours && steps % 7 === 0) {
        const guess = world.clone();
        guess.first(TileMap).setTile(guess, { x: 100, y: 56 }, null);
        play(guess, 0.05);
        world = loadWorld(game, world.save());
      }
      world.step();
    }
    return world.hash();
  };
  expect(outcome(true)).toBe(outcome(false));
});

test("a body hears how hard it hit the map", () => {
  class Egg extends RigidBody {
    radius = 4;
    hardest = 0;
    interact(step) {
      step.onContact(this, TileGround, (_, { impulse }) => {
        this.hardest = Math.max(this.hardest, impulse / this.mass);
      });
    }
  }
  const { world, egg } = cave(
    PLAIN,
    ({ step }) => ({ egg: step.add(new Egg(), { x: 96, y: 20 }) }),
    { kinds: { Egg } },
  );
  play(world, 1);
  expect(egg.hardest).toEqual(near(Math.sqrt(2 * G * 40), 8));
});

describe("a mover", () => {
  const hero = (step, fields) => step.add(new Hero(), { y: 52, ...fields });

  test("pushes a crate along without toppling it, but not one that is far heavier", () => {
    for (const [density, least, most] of [
      [1, 80, 120],
      [100, -1, 1],
    ]) {
      const { world, box } = cave(PLAIN, ({ step, add }) => {
        hero(step, { x: 20, run: 60 });
        return { box: add({ shape: boxShape(16, 16), x: 40, y: 56, density }) };
      });
      play(world, 2);
      expect(box.x - 40).toEqual(near((least + most) / 2, (most - least) / 2));
      expect(turnBetween(0, box.angle)).toEqual(near(0, 1));
    }
  });

  test("that speeds up slowly still gets a crate up to speed", () => {
    const { world, box } = cave(PLAIN, ({ step, add }) => {
      hero(step, { x: 20, run: 100, acceleration: 400 });
      return { box: add({ shape: boxShape(16, 16), x: 40, y: 56 }) };
    });
    play(world, 2);
    expect(box.vx).toEqual(near(95, 5));
  });

  test.each([
    ["hits it", { run: 0 }, { vx: 100 }, 100],
    ["it walks into", { run: -100 }, {}, 100 / (1 + 100 / (12 * 24))],
  ])("and a body that %s both hear of it, once", (_, walks, slides, change) => {
    const heard = [];
    class Puck extends Thing {
      interact(step) {
        step.onContact(this, Hero, (_, { impulse, normal }) => heard.push([impulse, normal.x]));
      }
    }
    const fields = {
      shape: boxShape(10, 10),
      x: 60,
      y: 50,
      gravityScale: 0,
      friction: 0,
      ...slides,
    };
    const { world, walker } = cave(
      PLAIN,
      ({ step }) => ({
        walker: hero(step, { x: 100, ...walks }),
        puck: step.add(new Puck(), fields),
      }),
      { kinds: { Puck } },
    );
    while (heard.length === 0 && world.time < 1) world.step();
    expect(heard).toEqual([[near(100 * change, 500), near(-1, 1e-6)]]);
    expect(walker.hardest).toBe(heard[0][0]);
  });

  test("stands on a stack, and rides a kinematic body", () => {
    const { world, stander, rider, raft } = cave(PLAIN, ({ step, add }) => {
      for (const y of [56, 40]) add({ shape: boxShape(16, 16), x: 40, y });
      const raft = add({ shape: boxShape(40, 4), x: 150, y: 40, isKinematic: true, vx: 30 });
      return { raft, stander: hero(step, { x: 42, y: 10 }), rider: hero(step, { x: 150, y: 26 }) };
    });
    play(world, 3);
    expect(stander).toMatchObject({ x: near(42, 0.5), y: near(20, 0.2), onFloor: true });
    expect(rider.x).toEqual(near(raft.x, 0.6));
  });

  test("tips a see-saw with its weight", () => {
    const { world, plank, walker } = cave(PLAIN, ({ step, add }) => {
      const plank = add({ shape: boxShape(120, 4), x: 150, y: 50 });
      step.add(new HingeJoint()).join(step, plank.position, plank);
      return { plank, walker: hero(step, { x: 190, y: 35 }) };
    });
    play(world, 3);
    expect([plank.angle, walker.floorId]).toEqual([near(11.5, 0.5), plank.id]);
  });

  test("walks up a chain, and is stopped by its upright end", () => {
    const points = [
      [0, 60],
      [50, 60],
      [100, 40],
      [130, 40],
      [130, 0],
    ].map(([x, y]) => ({ x, y }));
    const { world, walker } = cave(PLAIN, ({ step, add }) => {
      add({ shape: chainShape(points), isFixed: true });
      return { walker: hero(step, { x: 20, y: 40, run: 60 }) };
    });
    play(world, 3);
    expect(walker).toMatchObject({ x: near(124, 0.1), y: near(28, 0.1), onFloor: true });
  });

  test("has a ball bounce off it, and a crate lie on its head until it leaves", () => {
    const { world, walker, ball, box } = cave(PLAIN, ({ step, add }) => ({
      walker: hero(step, { x: 100 }),
      ball: add({ radius: 6, x: 60, y: 58, vx: 100, restitution: 1, friction: 0 }),
      box: add({ shape: boxShape(10, 10), x: 100, y: 20 }),
    }));
    play(world, 1);
    expect([ball.vx, walker.x, box.y]).toEqual([near(-100, 0.1), 100, near(34.5, 0.1)]);
    walker.teleport({ x: 200, y: 52 });
    play(world, 1);
    expect(box.y).toEqual(near(59, 0.1));
  });
});

test.each([false, true])("a solid lift carries a crate (one-way: %s)", (oneWay) => {
  const { world, lift, box } = cave(PLAIN, ({ step, crate }) => ({
    lift: step.add(new Lift(), { x: 100, y: 44, vx: 10, vy: -20, oneWay }),
    box: crate({ x: 100, y: 24, vx: 10 }),
  }));
  play(world, 2);
  expect([box.x, box.y]).toEqual([near(lift.x, 0.1), near(lift.y - 20, 0.1)]);
});
