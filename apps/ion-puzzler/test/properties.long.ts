import { Random, World } from "@cosmic/core";
import ionPuzzler, { Fighter, LoosePiece, Scoreboard, StoredPiece } from "@cosmic/ion-puzzler";
import { describe, expect, test } from "vitest";
import { FLOOR, PLAY_BOTTOM, PLAY_TOP, release } from "./scenes.ts";

const SPEEDS = ["easy", "normal", "hard"];
const ROUNDING = 1e-4;
const GAMES = 12;

/** Says which rule a world breaks, if any. `before` holds each solid's place a step ago. */
function faultIn(world, before) {
  const fighter = world.first(Fighter);
  const stored = world.every(StoredPiece);
  const solids = [fighter, ...world.every(LoosePiece), ...stored];
  for (const solid of solids) {
    const { x, y, radius, id } = solid;
    const [top, bottom] = solid === fighter ? [PLAY_TOP, PLAY_BOTTOM] : [0, FLOOR];
    if (Math.min(x, 400 - x, y - top, bottom - y) < radius - ROUNDING) return `${id} escaped`;
    const isInside = (other) =>
      other !== solid && world.space.distance(solid, other) < radius + other.radius - ROUNDING;
    if (solids.some(isInside)) return `${id} overlaps`;
    if (before.has(id) && world.space.distance(solid, before.get(id).at) > 40)
      return `${id} jumped`;
  }
  for (const piece of stored) {
    const isHeldUp =
      piece.y === FLOOR - 40 || stored.some(({ x, y }) => x === piece.x && y === piece.y + 80);
    const hanging = isHeldUp ? 0 : (before.get(piece.id)?.hanging ?? 0) + 1;
    if (hanging > 90) return `${piece.id} floats`;
    before.set(piece.id, { hanging });
  }
  for (const { id, position } of solids) before.set(id, { ...before.get(id), at: position });
  const { score, feats } = world.first(Scoreboard);
  const earned = 5 * feats.debris + 10 * (feats.red + feats.green + feats.blue) + 15 * feats.rgb;
  return score === earned ? undefined : `the score is ${score}, not ${earned}`;
}

/** Plays with random keys, each held for a random while. */
function mash(seed, speed, afterStep) {
  const world = World.start(ionPuzzler, { seed, setup: { speed } });
  const random = new Random(seed);
  const before = new Map();
  let keys = {};
  while (!world.ending && world.time < 120) {
    if (random.chance(0.08)) keys = { across: random.integer(-1, 1), down: random.integer(-1, 1) };
    world.step(keys);
    const fault = faultIn(world, before);
    if (fault) throw new Error(`seed ${seed}, step ${world.steps}: ${fault}`);
    afterStep(world, random);
  }
  return world;
}

describe.each(SPEEDS)("with random keys on %s", (speed) => {
  test("nothing overlaps, escapes, jumps or floats, the score adds up, and no drop repeats", () => {
    const pairs = new Set();
    let points = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      let last = { id: 0 };
      points += mash(seed, speed, (world) => {
        const newest = world.every(LoosePiece).at(-1);
        if (!newest || newest.id <= last.id) return;
        expect(newest.matter).not.toBe(last.matter);
        if (last.matter) pairs.add(`${last.matter} then ${newest.matter}`);
        last = newest;
      }).score();
    }
    expect(pairs.size).toBe(4 * 3);
    expect(points).toBeGreaterThan(0);
  });

  test("the same holds in a downpour, across the whole width", () => {
    for (let seed = 100; seed < 100 + GAMES; seed++) {
      const world = mash(seed, speed, (world, random) => {
        const x = random.between(40, 360);
        const isClear = world
          .every(LoosePiece)
          .every((piece) => piece.position.minus({ x, y: 40 }).length > 80);
        if (isClear && random.chance(0.06)) release(world, random.pick([..."RGBD"]), x, 40);
      });
      expect(world.ending).toBeDefined();
    }
  });
});
