import { bounded, button, defineGame, Modal, torus, World } from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { Jump } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { Block, feetOf, gameOn, mapOf, play, Walker, watch } from "./support/worlds.ts";

const ROOM = `
  ##########
  #........#
  #.@......#
  ##########`;

describe("on a map", () => {
  test("a walker crosses seams at full speed, and stops flush with a wall", () => {
    const { world, walker } = play(ROOM, { run: 60 });
    const places = watch(world, 90, () => [walker.x, feetOf(walker), walker.onFloor]);
    expect(places).toEqual(places.map((_, at) => [41 + at, 48, true]));
    run(world, 30);
    expect(walker).toMatchObject({ x: 139, vx: 0, onWall: true, wallSide: 1, onCeiling: false });
  });

  test("it falls along a wall that it presses on as fast as in the open", () => {
    const { world } = play(`#@..@\n${"#\n".repeat(12)}`);
    const [pressing, free] = world.every(Walker);
    pressing.run = -200;
    run(world, 30);
    expect([pressing.x, pressing.y, pressing.wallSide]).toEqual([21, free.y, -1]);
  });

  test("a ceiling stops a leap", () => {
    const { world, walker } = play(ROOM, { vy: -3000 });
    world.step();
    expect(walker).toMatchObject({ y: 23, vy: 0, onCeiling: true, onFloor: false });
  });

  test("a gap of its own size lets it through", () => {
    const { world, walker } = play("####\n@...\n####", { height: 16, y: 24, run: 60 });
    run(world, 40);
    expect(walker.x).toBe(48);
  });

  test.each([1e3, 1e6, 1e12, 1e300])("nothing tunnels at a speed of %d", (speed) => {
    for (const wraps of [false, true]) {
      const { world, walker } = play(ROOM, { vx: speed * 60, vy: -speed * 60 }, { wraps });
      world.step();
      expect([walker.x, walker.y]).toEqual([139, 23]);
    }
  });

  test("a fast diagonal meets a lone block on its line", () => {
    const rows = "@\n.\n.\n.\n....#\n.\n.\n.........";
    const { world, walker } = play(rows, { gravity: 0, vx: 7200, vy: 7200 });
    world.step();
    expect(walker.x === 128 && walker.y === 129).toBe(false);
  });

  test("the seam of a torus is like any other", () => {
    const { world, walker } = play("..#...@.\n########", { run: 60 }, { wraps: true });
    expect(watch(world, 60, () => walker.onFloor)).not.toContain(false);
    expect(walker).toMatchObject({ x: 27, onWall: true });
  });

  test("an open lane of a torus is lapped at any speed", () => {
    const { world, walker } = play("@...\n####", { vx: 60 * (64e6 + 5) }, { wraps: true });
    world.step();
    expect(walker.x).toBeCloseTo(13);
  });

  test("a tile put on a walker lifts it out", () => {
    const { world, walker, tiles } = play(ROOM);
    tiles.setTile(world, { x: 24, y: 40 }, "Rock");
    tiles.setTile(world, { x: 56, y: 40 }, "Rock");
    tiles.setTile(world, walker, "Rock");
    world.step();
    expect([walker.x, feetOf(walker)]).toEqual([40, 32]);
  });

  test("a velocity that is not a number is named", () => {
    const { world } = play(ROOM, { vx: Number.NaN });
    expect(() => world.step()).toThrow(/Walker.move: expected a finite position and velocity/);
  });
});

describe("a one-way platform", () => {
  const LEDGE = "...\n===\n.@.\n###";

  test("is jumped through, stood on and dropped through", () => {
    const { world, walker } = play(LEDGE, { vy: -300 });
    run(world, 60);
    expect([feetOf(walker), walker.onFloor]).toEqual([16, true]);
    arrange(world, (step) => expect(walker.dropThrough(step)).toBe(true));
    run(world, 30);
    expect(feetOf(walker)).toBe(48);
    arrange(world, (step) => expect(walker.dropThrough(step)).toBe(false));
    expect([feetOf(walker), walker.onFloor]).toEqual([48, true]);
  });

  test("is no wall", () => {
    const { world, walker } = play("@==.\n####", { run: 60 });
    run(world, 45);
    expect(walker.x).toBe(53);
  });
});

describe("slopes", () => {
  const HILLS = `
    ...................
    ...../#<...........
    ..../###<...ab<....
    ###################`;

  test.each([30, 100, 400, -30, -100, -400])("are walked at %d with both feet down", (speed) => {
    const { world, walker } = play(HILLS.replace(".../###", "@../###"), {}, { wraps: true });
    Object.assign(walker, { run: speed, x: 24, y: 41 });
    const steps = Math.ceil((304 * 60) / Math.abs(speed));
    const seen = watch(world, steps, () => [walker.onFloor && !walker.onWall, feetOf(walker)]);
    expect(seen.filter(([isWalking]) => !isWalking)).toEqual([]);
    expect(Math.min(...seen.map(([, feet]) => feet))).toBeCloseTo(16, 9);
    expect(world.space.distance(walker, { x: 24 + (steps * speed) / 60, y: 41 })).toBeCloseTo(0);
  });

  test("hold a walker that stands still", () => {
    const { world, walker } = play(".@.\n./#\n###");
    run(world, 120);
    expect([walker.x, feetOf(walker), walker.onFloor]).toEqual([24, 19, true]);
  });

  test("are walls, and are slid down, when steeper than maxSlope", () => {
    const { world, walker } = play("..@.\n../#\n####", { maxSlope: 0.5 });
    run(world, 60);
    expect([walker.x, feetOf(walker)]).toEqual([expect.closeTo(27), expect.closeTo(32)]);
    walker.run = 60;
    run(world, 10);
    expect(walker).toMatchObject({ x: expect.closeTo(27), onWall: true, onFloor: true });
  });

  test("turn a top-down mover aside", () => {
    const { world, walker } = play("..@.\n../#\n./##", { topDown: true, gravity: 0, vy: 60 });
    run(world, 20);
    expect([walker.x, walker.y]).toEqual([expect.closeTo(23), expect.closeTo(29)]);
  });
});

describe("solid bodies", () => {
  function withoutMap(start, space = bounded(400, 400)) {
    const world = World.start(defineGame({ name: "t", space, kinds: { Walker, Block }, start }));
    return { world, walker: world.first(Walker), block: world.first(Block) };
  }

  function riding(velocity, { riderFirst = true, oneWay = false, space } = {}) {
    const add = [
      (step) => step.add(new Walker(), { x: 200, y: 189 }),
      (step) =>
        step.add(new Block(), { x: 200, y: 200, width: 48, height: 8, oneWay, ...velocity }),
    ];
    return withoutMap((step) => (riderFirst ? add : add.reverse()).map((it) => it(step)), space);
  }

  test("make a floor with no seams", () => {
    const { world, walker } = withoutMap((step) => {
      step.add(new Walker(), { x: 5, y: 88, run: 120 });
      for (let x = 5; x < 200; x += 10) step.add(new Block(), { x, y: 100, width: 10, height: 10 });
    });
    run(world, 60);
    expect(walker).toMatchObject({ x: 125, y: 88, onFloor: true, onWall: false });
  });

  describe.each([false, true])("one-way: %s", (oneWay) => {
    test.each([
      [70, 0],
      [0, -70],
      [0, 700],
      [-900, -900],
      [333, 444],
    ])("carry a rider at %d, %d round a torus, whichever is older", (vx, vy) => {
      for (const riderFirst of [true, false]) {
        const space = torus(400, 400);
        const { world, walker, block } = riding({ vx, vy }, { riderFirst, oneWay, space });
        const seen = watch(world, 200, () => {
          const { x, y } = space.offset(block, walker);
          return Math.abs(x) + Math.abs(y + 11) < 1e-6 && walker.floorId === block.id;
        });
        expect(seen).not.toContain(false);
        expect(space.distance(block, { x: 200 + vx / 0.3, y: 200 + vy / 0.3 })).toBeCloseTo(0);
      }
    });
  });

  describe.each([false, true])("that share a rider, added in reverse: %s", (isReversed) => {
    /** The blocks come back in the order given. */
    function among(fields, space) {
      const blocks = fields.map((it) => Object.assign(new Block(), { width: 48, height: 8 }, it));
      const { world, walker } = withoutMap((step) => {
        step.add(new Walker(), { x: 200, y: 189 });
        for (const block of isReversed ? blocks.toReversed() : blocks) step.add(block);
      }, space);
      return { world, walker, blocks };
    }

    test("keep it on the floor as they sink side by side", () => {
      const { world, walker } = among([176, 224].map((x) => ({ x, y: 200, vy: 60 })));
      expect(watch(world, 60, () => walker.onFloor)).not.toContain(false);
      expect([walker.x, walker.y]).toEqual([200, 249]);
    });

    test.each([
      [0, -120, false],
      [0, -120, true],
      [0, 120, false],
      [0, 120, true],
      [120, 0, false],
      [-900, -900, false],
      [900, 900, true],
    ])("carry it in a tight cabin at %d, %d round a torus; one-way: %s", (vx, vy, oneWay) => {
      const parts = [
        { x: 200, y: 200, oneWay },
        { x: 200, y: 177 },
        { x: 191, y: 189, width: 8, height: 14 },
        { x: 210, y: 189, width: 8, height: 14 },
      ];
      const space = torus(400, 400);
      const { world, walker, blocks } = among(
        parts.map((it) => ({ ...it, vx, vy })),
        space,
      );
      expect(watch(world, 240, () => walker.onFloor && !walker.crushed)).not.toContain(false);
      const starts = [{ x: 200, y: 189 }, ...parts];
      [walker, ...blocks].forEach((body, at) => {
        const end = { x: starts[at].x + 4 * vx, y: starts[at].y + 4 * vy };
        expect(space.distance(body, end)).toBeCloseTo(0);
      });
    });

    test("do not both push and carry it", () => {
      const wall = { x: 191, y: 189, width: 8, height: 14, vx: 60 };
      const { world, walker } = among([{ x: 200, y: 200, vx: 60 }, wall]);
      run(world, 10);
      expect(walker.x).toBe(210);
    });

    test("crush it when the roof is slower than the floor", () => {
      const { world, walker, blocks } = among([
        { x: 200, y: 200, vy: -120 },
        { x: 200, y: 177, vy: -60 },
      ]);
      run(world, 10);
      expect([walker.crushed, walker.y, blocks[0].y, blocks[1].y]).toEqual([true, 178, 189, 167]);
    });

    test.each([
      [201, 200],
      [200, 200],
      [199, 230],
    ])("leave it to the one with more of it, when they meet at %d", (seam, x) => {
      const { world, walker } = among([
        { x: seam - 24, y: 200 },
        { x: seam + 24, y: 200, vx: 60 },
      ]);
      run(world, 30);
      expect(walker.x).toBe(x);
    });
  });

  test("travel under a modal only if it allows them", () => {
    class Cart extends Block {}
    class Notice extends Modal {
      allows() {
        return [Cart];
      }
    }
    const start = (step) => {
      for (const kind of [Block, Cart, Block]) step.add(new kind(), { vx: 60 });
      step.add(new Notice());
    };
    const kinds = { Block, Cart, Notice };
    const world = World.start(defineGame({ name: "t", space: bounded(99, 99), kinds, start }));
    run(world, 5);
    expect(world.every(Block).map(({ x }) => x)).toEqual([0, 5, 0]);
  });

  test("can be dropped through on their way down", () => {
    const { world, walker, block } = riding({ vy: 200 }, { oneWay: true });
    run(world, 2);
    arrange(world, (step) => walker.dropThrough(step));
    run(world, 20);
    expect(walker.y).toBeGreaterThan(block.y);
  });

  test("push a mover, and stop short of squeezing it into a wall", () => {
    const { world, walker } = play(ROOM);
    arrange(world, (step) => step.add(new Block(), { x: 20, y: 40, width: 8, height: 8, vx: 600 }));
    run(world, 5);
    expect(walker).toMatchObject({ x: 79, crushed: false });
    run(world, 20);
    expect([walker.x, walker.crushed, world.first(Block).x]).toEqual([139, true, 130]);
  });

  test("head for a point and stop on it", () => {
    const { world, block } = riding({});
    const arrived = watch(world, 40, () => block.headFor(world, { x: 230, y: 160 }, 100));
    expect(arrived.indexOf(true)).toBe(30);
    expect([block.x, block.y, block.vx]).toEqual([expect.closeTo(230), expect.closeTo(160), 0]);
  });
});

describe("a jump", () => {
  const controls = { jump: button({ keys: ["Space"] }) };

  class Hero extends Walker {
    jump = new Jump({ height: 40 });

    move(step) {
      this.jump.update(step, this, step.input(controls).held.jump);
      super.move(step);
    }
  }

  const heroGame = (fields) =>
    gameOn(mapOf(`${".\n".repeat(5)}##`), (step) => step.add(new Hero(), fields), {
      kinds: { Hero },
      controls,
    });

  /** How far above the floor a hero gets, with the button down between two steps. */
  function peak(fields, from, to) {
    const world = World.start(heroGame({ x: 16, y: 73, ...fields }));
    let highest = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < 70; at++) {
      world.step({ jump: at >= from && at < to });
      if (world.first(Hero).vy < 0) highest = Math.max(highest, 80 - feetOf(world.first(Hero)));
    }
    return highest;
  }

  test("reaches its height, and less for a tap", () => {
    expect(peak({}, 1, 70)).toBeCloseTo(40, 0);
    expect(peak({}, 1, 3)).toBeLessThan(20);
  });

  test("works just after a ledge, but not later", () => {
    const nearEdge = { x: 35, run: 60 };
    expect(peak(nearEdge, 6, 70)).toBeGreaterThan(30);
    expect(peak(nearEdge, 12, 70)).toBe(Number.NEGATIVE_INFINITY);
  });

  test("is kept for a landing that is near, but not for one that is far", () => {
    expect(peak({ y: 33 }, 14, 70)).toBeCloseTo(40, 0);
    expect(peak({ y: 33 }, 2, 70)).toBe(Number.NEGATIVE_INFINITY);
  });

  test("saves and replays", () => {
    expect(checkGame(heroGame({ x: 16, y: 73 }), { steps: 100 }).steps).toBe(100);
  });
});
