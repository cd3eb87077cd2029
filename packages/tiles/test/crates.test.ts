import { Body, BoxBody, PolygonBody, Random, vector, World } from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { Mover, TileMap } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { Block, feetOf, gameOn, mapOf, Walker, watch } from "./support/worlds.ts";

class Crate extends Mover {
  width = 16;
  height = 16;
  gravity = 900;
  isHeavy = false;

  solidity() {
    return "solid";
  }

  isPushedBy() {
    return !this.isHeavy;
  }
}

class Plank extends BoxBody {
  width = 80;
  height = 8;
  blocks = "solid";
  bumps = 0;

  solidity() {
    return this.blocks;
  }

  bumpedBy() {
    this.bumps++;
  }
}

class Boulder extends Body {
  radius = 20;

  solidity() {
    return "solid";
  }
}

class Wedge extends PolygonBody {
  corners = [vector(-20, 10), vector(20, -10), vector(20, 10)];

  solidity() {
    return "solid";
  }
}

class Dart extends Mover {
  width = 4;
  height = 2;
  hits = 0;

  isSwept() {
    return true;
  }

  interact(step) {
    step.onContact(this, Post, () => this.hits++);
    step.onContact(this, Crate, () => this.hits++);
  }
}

class Post extends BoxBody {
  width = 2;
  height = 32;
}

const kinds = { Crate, Plank, Boulder, Wedge, Dart, Post };
/** Its floor is at 160, and its walls at 16 and 304. */
const HALL = `${`#${".".repeat(18)}#\n`.repeat(10)}${"#".repeat(20)}`;

describe.each([false, true])("added in reverse: %s", (isReversed) => {
  /** The bodies come back in the order given. */
  function scene(cast, rows = HALL, options = {}) {
    const bodies = cast.map(([kind, fields]) => Object.assign(new kind(), fields));
    const start = (step) => (isReversed ? bodies.toReversed() : bodies).map((it) => step.add(it));
    return [World.start(gameOn(mapOf(rows), start, { kinds, ...options })), ...bodies];
  }

  describe("a crate", () => {
    test("falls onto the map, and is stood on", () => {
      const [world, crate, hero] = scene([
        [Crate, { x: 100, y: 60 }],
        [Walker, { x: 100, y: 20 }],
      ]);
      run(world, 60);
      expect([feetOf(crate), feetOf(hero), hero.floorId]).toEqual([160, 144, crate.id]);
    });

    test("is pushed at a walk, with the next and all that is on them, up to a wall", () => {
      const [world, hero, near, far, top, rider] = scene([
        [Walker, { x: 200, y: 153, run: 60 }],
        [Crate, { x: 213, y: 152 }],
        [Crate, { x: 229, y: 152 }],
        [Crate, { x: 229, y: 136 }],
        [Walker, { x: 229, y: 121 }],
      ]);
      run(world, 1);
      const ahead = [top.x - far.x, rider.x - far.x];
      expect(watch(world, 30, () => hero.onWall)).not.toContain(true);
      expect([hero.x, near.x, far.x]).toEqual([231, 244, 260]);
      run(world, 60);
      expect([hero.x, near.x, far.x, hero.onWall]).toEqual([267, 280, 296, true]);
      expect([top.x - far.x, rider.x - far.x]).toEqual(ahead);
    });

    test("is pushed every way from above", () => {
      const above = { topDown: true, gravity: 0 };
      const [world, hero, crate] = scene([
        [Walker, { x: 100, y: 120, ...above }],
        [Crate, { x: 100, y: 100, ...above }],
      ]);
      watch(world, 120, () => Object.assign(hero, { vy: -60 }));
      expect([hero.y, crate.y]).toEqual([1, -14]);
    });

    test("that does not agree is a wall", () => {
      const [world, hero, crate] = scene([
        [Walker, { x: 100, y: 153, run: 60 }],
        [Crate, { x: 130, y: 152, isHeavy: true }],
      ]);
      run(world, 60);
      expect([hero.x, crate.x, hero.onWall]).toEqual([117, 130, true]);
    });

    test("is pushed up a slope and off a ledge, with its rider, across a seam", () => {
      const rows = "..........\n..........\n..........\n##.....ab#\n##########";
      const [world, , crate, rider] = scene(
        [
          [Walker, { x: 80, y: 57, run: 40 }],
          [Crate, { x: 100, y: 56 }],
          [Walker, { x: 100, y: 41 }],
        ],
        rows,
        { wraps: true },
      );
      const heights = watch(world, 190, () => feetOf(crate));
      expect([Math.min(...heights), heights.at(-1)]).toEqual([expect.closeTo(48), 64]);
      expect([crate.x < 80, rider.x, feetOf(rider)]).toEqual([true, expect.closeTo(crate.x), 48]);
    });

    test("rests on a head, and falls once that has gone", () => {
      const [world, hero, crate] = scene([
        [Walker, { x: 100, y: 153 }],
        [Crate, { x: 100, y: 60 }],
      ]);
      run(world, 60);
      expect([hero.x, feetOf(hero), feetOf(crate), crate.floorId]).toEqual([
        100,
        160,
        146,
        hero.id,
      ]);
      hero.run = 60;
      run(world, 60);
      expect([crate.x, feetOf(crate)]).toEqual([100, 160]);
    });

    test.each([
      [40, 0],
      [0, -40],
      [-50, 30],
    ])("rides a lift at %d, %d in a stack, beside a walker", (vx, vy) => {
      const [world, lift, ...riders] = scene([
        [Block, { x: 150, y: 104, width: 64, height: 8 }],
        [Crate, { x: 150, y: 92, isHeavy: true }],
        [Crate, { x: 150, y: 76 }],
        [Walker, { x: 150, y: 61 }],
        [Walker, { x: 137, y: 93 }],
      ]);
      const offsets = () => riders.flatMap((it) => [it.x - lift.x, it.y - lift.y]);
      const before = offsets();
      run(world, 1);
      lift.velocity = { x: vx, y: vy };
      run(world, 60);
      expect([lift.x, lift.y]).toEqual([expect.closeTo(150 + vx), expect.closeTo(104 + vy)]);
      expect(offsets()).toEqual(before.map((it) => expect.closeTo(it)));
    });

    test("passes a lift's squeeze on to its rider", () => {
      const [world, lift, , hero] = scene(
        [
          [Block, { x: 40, y: 84, width: 32, height: 8, vy: -60 }],
          [Crate, { x: 40, y: 72 }],
          [Walker, { x: 40, y: 57 }],
        ],
        "#####\n.\n.\n.\n.\n.",
      );
      run(world, 60);
      expect([lift.y, hero.y, hero.crushed]).toEqual([50, 23, true]);
    });
  });

  describe("any body with a solidity", () => {
    test.each([
      [{ vx: 40 }],
      [{ vy: 90 }],
      [{ vx: -30, vy: -40 }],
      [{ vx: -30, vy: -40, blocks: "oneWay" }],
    ])("carries its rider as it drifts: %j", (fields) => {
      const [world, plank, hero] = scene([
        [Plank, { x: 150, y: 64 }],
        [Walker, { x: 150, y: 53 }],
      ]);
      run(world, 1);
      Object.assign(plank, fields);
      const gaps = watch(
        world,
        50,
        () => Math.abs(hero.x - plank.x) + Math.abs(plank.y - hero.y - 11),
      );
      expect([Math.max(...gaps), hero.onFloor]).toEqual([expect.closeTo(0), true]);
      expect(plank.bumps).toBe(51);
    });

    test("keeps a rider on as it tilts", () => {
      const [world, plank, hero] = scene([
        [Plank, { x: 150, y: 100 }],
        [Walker, { x: 180, y: 89 }],
      ]);
      run(world, 1);
      plank.spin = -30;
      expect(watch(world, 60, () => hero.onFloor)).not.toContain(false);
      expect(hero.position.minus(plank).rotated(30).x).toBeGreaterThan(25);
      expect(hero.y).toBeLessThan(75);
    });

    test("catches whatever lands on it, if it is one-way and rising, and can be dropped through", () => {
      for (let y = 20; y < 30; y++) {
        const [world, plank, hero] = scene([
          [Plank, { x: 150, y: 120, vy: -150, blocks: "oneWay" }],
          [Walker, { x: 150, y }],
        ]);
        run(world, 25);
        expect(hero.floorId).toBe(plank.id);
        arrange(world, (step) => hero.dropThrough(step));
        run(world, 5);
        expect(hero.y).toBeGreaterThan(plank.y);
      }
    });

    test("may be round or a ramp, and may stop blocking", () => {
      const [world, , sitter, , climber, gate, visitor] = scene([
        [Boulder, { x: 60, y: 140 }],
        [Walker, { x: 60, y: 60 }],
        [Wedge, { x: 140, y: 150 }],
        [Walker, { x: 100, y: 153, run: 55 }],
        [Plank, { x: 250, y: 130, angle: 90 }],
        [Walker, { x: 220, y: 153, run: 60 }],
      ]);
      run(world, 60);
      expect([feetOf(sitter), feetOf(climber), visitor.x]).toEqual(
        [120, 140, 241].map((it) => expect.closeTo(it)),
      );
      gate.blocks = "none";
      run(world, 30);
      expect(visitor.x).toBeCloseTo(271);
    });

    test("is stepped onto over a small lip", () => {
      const [world, , hero] = scene([
        [Plank, { x: 150, y: 163.5, angle: 0.1 }],
        [Walker, { x: 90, y: 153, run: 60 }],
      ]);
      run(world, 120);
      expect(hero.x).toBeCloseTo(210);
    });

    test("is named if it gives something else", () => {
      const [world] = scene([
        [Plank, { x: 150, y: 64, blocks: "yes" }],
        [Walker, { x: 150, y: 53 }],
      ]);
      expect(() => world.step()).toThrow('Plank.solidity: expected "solid", "oneWay" or "none"');
    });
  });

  test("a dart touches the solid body that stops it", () => {
    const [world, dart] = scene([
      [Dart, { x: 31.1, y: 150, vx: 1234.5 }],
      [Crate, { x: 160.3, y: 152, isHeavy: true }],
    ]);
    run(world, 6);
    expect([dart.onWall, dart.hits]).toEqual([true, 1]);
  });

  test("a swept dart hits a thin post at any speed, and not one behind a wall", () => {
    for (const vx of [1200, 1234, 5000, 1e6]) {
      const [world, dart, shielded] = scene([
        [Dart, { x: 31, y: 50, vx }],
        [Dart, { x: 31, y: 120, vx }],
        [Post, { x: 160, y: 50 }],
        [Post, { x: 310, y: 120 }],
      ]);
      run(world, 30);
      expect([dart.hits > 0, dart.x, shielded.hits]).toEqual([true, 302, 0]);
    }
  });
});

test("crates and walkers that jostle never overlap, and save and replay", () => {
  class Wanderer extends Walker {
    tick(step) {
      if (step.random.chance(0.05)) this.run = step.random.pick([-200, -60, 60, 200]);
      if (this.onFloor && step.random.chance(0.03)) this.vy = -300;
    }
  }
  const rows = `##########\n${"#........#\n".repeat(4)}#..==....#\n#......./#\n##########`;
  const start = (step) => {
    const places = new Random(step.seed).shuffled(Array.from({ length: 32 }, (_, at) => at));
    places.slice(0, 12).forEach((at, count) => {
      const position = { x: 24 + 16 * (at % 8), y: 24 + 16 * Math.floor(at / 8) };
      step.add(count % 3 ? new Crate() : new Wanderer(), { position });
    });
  };
  const game = gameOn(mapOf(rows), start, { kinds: { Crate, Wanderer } });
  const depth = (a, b) =>
    Math.min(
      (a.width + b.width) / 2 - Math.abs(a.x - b.x),
      (a.height + b.height) / 2 - Math.abs(a.y - b.y),
    );
  for (let seed = 0; seed < 6; seed++) {
    const world = World.start(game, { seed });
    const faults = watch(world, 200, () =>
      world.every(Mover).filter((it) => {
        const isInCrate = world
          .every(Crate)
          .some((other) => other !== it && depth(it, other) > 1e-4);
        return isInCrate || world.first(TileMap).isSolid(world, it);
      }),
    );
    expect([seed, faults.findIndex((it) => it.length > 0)]).toEqual([seed, -1]);
  }
  checkGame(game, { steps: 60 });
});

test("a crowd of crates is pushed and carried without losing track of any", () => {
  const start = (step) => {
    for (let x = 50; x < 60_000; x += 200) {
      step.add(new Crate(), { x, y: 76 });
      step.add(new Block(), { x, y: 104, width: 80, height: 8, vx: 6, oneWay: x % 400 === 50 });
      step.add(new Walker(), { x: x - 13, y: 93, run: 60 });
      step.add(new Crate(), { x, y: 92 });
    }
  };
  const world = World.start(gameOn(mapOf("#"), start, { kinds }));
  run(world, 10);
  const offsets = world.every(Crate).map(({ x }) => Math.round(x % 100));
  expect(Math.min(...offsets)).toBeGreaterThanOrEqual(60);
});
