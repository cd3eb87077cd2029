import { sceneOf } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import { Fighter, LoosePiece, Scoreboard, StoredPiece } from "@cosmic/ion-puzzler";
import { describe, expect, test } from "vitest";
import {
  FLOOR,
  PLAY_BOTTOM,
  PLAY_MIDDLE,
  PLAY_TOP,
  pictureOf,
  release,
  STORAGE_TOP,
  scene,
  settle,
} from "./scenes.ts";

const ON_CAP = PLAY_MIDDLE - 100;

describe("the fighter", () => {
  test.each([
    ["easy", 2.25, 1.5],
    ["normal", 3, 2],
    ["hard", 4.5, 3],
  ])("on %s flies %d units a second, while pieces fall %d", (speed, flight, fall) => {
    const world = scene({ speed });
    const piece = release(world, "R", 200, 40);
    run(world, 15, { across: 1 });
    expect(world.first(Fighter).x - 200).toBeCloseTo((flight * 80) / 4);
    expect(piece.y - 40).toBeCloseTo((fall * 80) / 4);
  });

  test("is as fast diagonally as straight", () => {
    const world = scene();
    run(world, 10, { across: -1, down: 1 });
    expect(world.first(Fighter).position.minus({ x: 200, y: PLAY_MIDDLE }).length).toBeCloseTo(40);
  });

  test("glides along a barrier into the corner, and no further", () => {
    const world = scene();
    const fighter = world.first(Fighter);
    run(world, 120, { across: -1, down: -1 });
    expect([fighter.x, fighter.y]).toEqual([expect.closeTo(60), expect.closeTo(PLAY_TOP + 60)]);
    run(world, 120, { across: 1, down: 1 });
    expect([fighter.x, fighter.y]).toEqual([expect.closeTo(340), expect.closeTo(PLAY_BOTTOM - 60)]);
  });
});

describe("the cap", () => {
  test.each([-38, 0, 38])("destroys debris that lands %d from its middle, for 5", (offset) => {
    const world = scene();
    release(world, "D", 200 + offset, 300);
    settle(world);
    expect(world.first(Scoreboard)).toMatchObject({ score: 5, feats: { debris: 1 } });
    expect(pictureOf(world)).toEqual([]);
  });

  test("destroys debris that it rises into", () => {
    const world = scene();
    release(world, "D", 230, ON_CAP - 20);
    run(world, 6, { down: -1 });
    expect(world.score()).toBe(5);
  });

  test("ends at 22.5°, beyond which debris is pushed like a particle", () => {
    const world = scene();
    release(world, "D", 239, 300);
    settle(world);
    expect(world.score()).toBe(0);
    expect(pictureOf(world)).toEqual(["...D."]);
  });

  test("holds a particle perfectly still", () => {
    const world = scene();
    const piece = release(world, "R", 221, 301);
    run(world, 60);
    const { position } = piece;
    run(world, 60);
    expect(piece.position).toEqual(position);
    expect(position.minus(world.first(Fighter)).length).toBeCloseTo(100);
  });

  test("lifts a stack, but does not carry it sideways", () => {
    const world = scene();
    const pieces = [release(world, "R", 200, ON_CAP), release(world, "G", 200, ON_CAP - 80)];
    run(world, 10, { down: -1 });
    expect(pieces.map(({ y }) => y)).toEqual([
      expect.closeTo(ON_CAP - 40),
      expect.closeTo(ON_CAP - 120),
    ]);
    run(world, 8, { across: 1 });
    expect(pieces.map(({ x }) => x)).toEqual([200, 200]);
  });
});

describe("a piece beside the fighter", () => {
  test("falls at full speed while it slides round, always just touching", () => {
    const world = scene();
    const piece = release(world, "R", 260, PLAY_MIDDLE - 80);
    for (let steps = 1; steps <= 30; steps++) {
      run(world, 1);
      expect(piece.y).toBeCloseTo(PLAY_MIDDLE - 80 + (steps * 160) / 60);
      expect(piece.position.minus(world.first(Fighter)).length).toBeCloseTo(100);
    }
  });

  test("is pushed horizontally, and keeps no momentum", () => {
    const world = scene();
    const piece = release(world, "R", 300, PLAY_MIDDLE - 16);
    run(world, 6, { across: 1 });
    expect([piece.x, piece.y]).toEqual([expect.closeTo(324), expect.closeTo(PLAY_MIDDLE)]);
    run(world, 20);
    expect(piece.x).toBeCloseTo(324);
  });

  test("stops the fighter once it is against a wall, and falls on", () => {
    const world = scene();
    const piece = release(world, "R", 320, PLAY_MIDDLE - 56);
    run(world, 21, { across: 1 });
    expect([piece.x, piece.y]).toEqual([expect.closeTo(360), expect.closeTo(PLAY_MIDDLE)]);
    expect(world.first(Fighter).x).toBeCloseTo(260, 0);
  });

  test("pushes its neighbour in turn", () => {
    const world = scene({ fighter: { x: 80 } });
    release(world, "R", 180, PLAY_MIDDLE - 16);
    const far = release(world, "G", 260, PLAY_MIDDLE - 16);
    run(world, 6, { across: 1 });
    expect(far.x).toBeCloseTo(284);
  });

  test("never sticks between fighter and wall, however hard the player leans on it", () => {
    const world = scene({ fighter: { x: 300 } });
    const fighter = world.first(Fighter);
    const piece = release(world, "R", 360, PLAY_MIDDLE - 80);
    for (let steps = 1; steps <= 30; steps++) {
      const { x } = fighter;
      run(world, 1, { across: 1 });
      expect(piece.y).toBeCloseTo(PLAY_MIDDLE - 80 + (steps * 160) / 60);
      expect(fighter.x).toBeLessThan(x);
    }
    expect(fighter.x).toBeCloseTo(260);
  });
});

test("the bottom quarter pushes along the contact normal", () => {
  const world = scene({ fighter: { y: 420 } });
  const piece = release(world, "R", 228, 516);
  run(world, 20, { down: 1 });
  expect(piece.y - 516).toBeGreaterThan((20 * 160) / 60 + 15);
  expect(piece.x).toBeGreaterThan(232);
});

describe("entering storage", () => {
  test("is shown beforehand, by a ring of the piece's colour where it would land", () => {
    const world = scene({ store: ["...G."] });
    release(world, "B", 310, 200);
    const rings = sceneOf(world).marks.filter(({ shape }) => shape.style.stroke === "#0000ff");
    const { field } = sceneOf(world);
    expect(rings.map(({ x, y }) => [x - field.x, y - field.y])).toEqual([[280, FLOOR - 120]]);
  });

  test.each([
    [79, "R...."],
    [81, ".R..."],
    [319, "...R."],
  ])("a piece at %d takes the nearest column", (x, row) => {
    const world = scene();
    release(world, "R", x, 620);
    settle(world);
    expect(pictureOf(world)).toEqual([row]);
  });

  test("happens as its centre crosses, and it then slides and does not jump", () => {
    const world = scene();
    const piece = release(world, "R", 75, 620);
    runUntil(world, () => !world.first(LoosePiece));
    expect(piece.y - STORAGE_TOP).toSatisfy((past) => past >= 0 && past < 3);
    run(world, 2);
    expect(world.first(StoredPiece).x).toSatisfy((x) => x > 45 && x < 70);
  });

  test("a piece slides off the edge of a full column into its own", () => {
    const full = ["R....", "G....", "R....", "G....", "R...."];
    const world = scene({ store: full, fighter: { x: 340 } });
    release(world, "B", 82, 560);
    settle(world);
    expect(pictureOf(world)).toEqual([...full.slice(0, 4), "RB..."]);
  });

  test("two that reach one column side by side take turns, between tall neighbours too", () => {
    const tall = [".R.G.", ".G.R.", ".R.G.", ".G.R."];
    const world = scene({ store: tall });
    release(world, "B", 160.01, 639.9);
    release(world, "D", 239.99, 637.5);
    settle(world);
    expect(pictureOf(world)).toEqual([".R.G.", ".G.R.", ".RDG.", ".GBR."]);
  });
});
