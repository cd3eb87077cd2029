import { Random, World } from "@cosmic/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Block, gameOn, mapOf, Walker, watch } from "./support/worlds.ts";

const ROOM = mapOf(`${"#......#\n".repeat(6)}#/....<#\n########`);

test("the ages of solids change nothing", () => {
  let rides = 0;
  const property = fc.property(fc.nat(), fc.boolean(), (seed, wraps) => {
    const random = new Random(seed);
    // Places on a grid and a few speeds make ties, which is where an order would show.
    const place = () => ({ x: 16 * random.integer(2, 6), y: 16 * random.integer(1, 6) });
    const fastest = random.pick([120, 900]);
    const speed = () => random.pick([0, 0, 0, 30, -30, 120, -120, fastest]);
    const walkers = Array.from({ length: 5 }, place);
    const blocks = Array.from({ length: 8 }, () => ({
      ...place(),
      width: random.pick([16, 32]),
      height: 8,
      oneWay: random.chance(0.3),
      vx: speed(),
      vy: speed(),
    }));
    const [forwards, backwards] = [false, true].map((isReversed) => {
      const solids = blocks.map((fields) => Object.assign(new Block(), fields));
      const start = (step) => {
        for (const fields of walkers) step.add(new Walker(), fields);
        for (const solid of isReversed ? solids.toReversed() : solids) step.add(solid);
      };
      const world = World.start(gameOn(ROOM, start, { wraps }));
      return watch(world, 40, () => {
        rides += world.every(Walker).filter(({ floorId }) => floorId).length;
        const movers = world.every(Walker).map((it) => [it.x, it.y, it.onFloor, it.crushed]);
        return `${movers} ${solids.map(({ x, y }) => [x, y])}`;
      });
    });
    expect(backwards).toEqual(forwards);
  });
  fc.assert(property, { seed: 17, numRuns: 40, endOnFailure: true });
  expect(rides).toBeGreaterThan(1000);
});
