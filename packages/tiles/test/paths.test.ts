import { Random, World } from "@cosmic/core";
import { checkGame, runUntil } from "@cosmic/core/testing";
import { Mover, TileMap } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { Block, gameOn, mapOf, play } from "./support/worlds.ts";

const at = (column, row) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const rowsOf = (side, isWall) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? "#" : "~")).join(""),
  ).join("\n");

describe("a goal that cannot be reached", () => {
  const isRoom = (x, y) => Math.max(Math.abs(x - 50), Math.abs(y - 50)) === 2;

  function search(isWall, options = {}, wraps = false) {
    const { world, tiles } = play(rowsOf(300, isWall), {}, { wraps });
    let looks = 0;
    const cost = () => ++looks && 1;
    return [tiles.findPath(world, at(56, 50), at(50, 50), { cost, ...options }), looks];
  }

  test.each([
    ["a closed room", isRoom, false, 200],
    ["a closed room on a torus's floor", (x, y) => isRoom(x, y) || y === 53, true, 200],
    ["the other half of the map", (x) => x === 53, false, 4000],
  ])("is found out without a flood, in %s", (_, isWall, wraps, most) => {
    const [path, looks] = search(isWall, {}, wraps);
    expect(path).toBeUndefined();
    expect(looks).toBeLessThan(most);
  });

  test("is one beyond the limits given", () => {
    const isWall = (x, y) => x === 53 && y < 100;
    expect(search(isWall, { maxCost: 106 })[0]).toHaveLength(106);
    expect(search(isWall, { maxCost: 105 })[0]).toBeUndefined();
    const [path, looks] = search(isWall, { maxCells: 100 });
    expect([path, looks < 400]).toEqual([undefined, true]);
    expect(() => search(isWall, { maxCells: Number.NaN })).toThrow("maxCells: expected 0 or more");
  });

  test("is never one that a flood reaches", () => {
    const random = new Random(3);
    const outcomes = new Set();
    for (let round = 0; round < 150; round++) {
      const [side, wraps] = [random.integer(2, 16), random.chance(0.5)];
      const walls = Array.from({ length: side * side }, () => random.chance(0.38));
      const { world, tiles } = play(
        rowsOf(side, (x, y) => walls[y * side + x]),
        {},
        { wraps },
      );
      const start = random.integer(0, walls.length - 1);
      const steps = new Map([[start, 0]]);
      for (const [cell, count] of steps) {
        for (const [dx, dy] of [
          [1, 0],
          [0, 1],
          [-1, 0],
          [0, -1],
        ]) {
          const [x, y] = [(cell % side) + dx, Math.floor(cell / side) + dy];
          const next = ((y + side) % side) * side + ((x + side) % side);
          const isOff = !wraps && (x < 0 || y < 0 || x === side || y === side);
          if (!isOff && !walls[next] && !steps.has(next)) steps.set(next, count + 1);
        }
      }
      const middle = (cell) => at(cell % side, Math.floor(cell / side));
      for (let count = 0; count < 10; count++) {
        const goal = random.integer(0, walls.length - 1);
        const length = tiles.findPath(world, middle(start), middle(goal))?.length;
        expect(length).toBe(walls[goal] ? undefined : steps.get(goal));
        outcomes.add(length === undefined);
      }
    }
    expect(outcomes.size).toBe(2);
  });
});

describe("solid bodies", () => {
  const start = (step) => {
    step.add(new Block(), { ...at(2, 0), width: 12, height: 12 });
    step.add(new Block(), { ...at(4, 1), width: 16, height: 4, oneWay: true });
  };
  const world = World.start(gameOn(mapOf(".....#\n......"), start));
  const [tiles, tree] = [world.first(TileMap), world.first(Block)];
  const bodies = true;

  test("count for isSolid when asked, but not against themselves", () => {
    const places = [at(2, 0), tree, at(4, 1), at(5, 0)];
    expect(places.map((it) => tiles.isSolid(world, it, { bodies }))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(
      [{}, { bodies: Mover }, { bodies: Block }].map((it) => tiles.isSolid(world, at(2, 0), it)),
    ).toEqual([false, false, true]);
  });

  test("stop a ray, and a one-way one only from above", () => {
    const cast = (from, angle) => tiles.rayCast(world, { from, angle, length: 99 }, { bodies });
    expect(cast(at(0, 0), 0)).toMatchObject({ body: tree, distance: expect.closeTo(26) });
    expect(cast(tree, 0).cell.column).toBe(5);
    expect([cast(at(0, 1), 0), cast(at(4, 0), 90).distance]).toEqual([
      undefined,
      expect.closeTo(14),
    ]);
  });

  test("are gone round by a path, unless one is its goal", () => {
    const length = (to, options) => tiles.findPath(world, at(0, 0), to, options)?.length;
    expect([length(at(4, 0)), length(at(4, 0), { bodies })]).toEqual([4, 6]);
    expect([tree, { x: 33, y: 8 }, at(2, 0)].map((to) => length(to, { bodies }))).toEqual([
      2,
      2,
      undefined,
    ]);
  });
});

describe("a mover that follows a path", () => {
  class Guard extends Mover {
    topDown = true;
    path = [];
    goal = { x: 0, y: 0 };
    hasArrived = false;
    looksAgain = false;

    move(step) {
      if (step.time === step.dt || this.looksAgain) {
        const options = { size: this, diagonals: true };
        this.path = step.first(TileMap).findPath(step, this, this.goal, options);
      }
      this.hasArrived = this.followPath(step, this.path, 90);
      super.move(step);
    }
  }

  const YARD = `
    ###########
    #....#....#
    #.........#
    #....#....#
    #....#....#
    #.........#
    #.........#
    ###########`;
  const gameFor = (fields, rows = YARD, wraps = false) =>
    gameOn(mapOf(rows), (step) => step.add(new Guard(), { goal: at(9, 1), ...fields }), {
      kinds: { Guard },
      wraps,
    });

  test.each([
    [10, false, 40],
    [16, false, 40],
    [16, true, 40],
    [24, true, 96],
    [32, false, 96],
  ])("of size %d takes the gap that it fits, looking again: %s", (size, looksAgain, lowest) => {
    const world = World.start(gameFor({ x: 35, y: 33, width: size, height: size, looksAgain }));
    const guard = world.first(Guard);
    const depths = [];
    runUntil(world, () => depths.push(guard.y) && guard.hasArrived, { limit: 220 });
    expect(Math.max(...depths)).toBeCloseTo(lowest, 0);
    expect(guard.position.minus(at(9, 1)).length).toBeLessThan(size > 16 || looksAgain ? 23 : 1);
  });

  test("keeps its speed along a straight, across a seam, and saves on the way", () => {
    const fields = { ...at(14, 0), goal: at(3, 0), width: 8, height: 8 };
    const world = checkGame(gameFor(fields, "........#.......", true), { steps: 40 });
    expect(world.first(Guard).x).toBeCloseTo(36);
  });
});
