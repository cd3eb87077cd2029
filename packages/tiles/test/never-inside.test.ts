import { Random, shortest, World } from "@cosmic/core";
import { readTiled, TileMap } from "@cosmic/tiles";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Block, gameOn, Walker } from "./support/worlds.ts";

const [SIDE, TILE] = [10, 16];

/** Convex, so that the test can check overlaps by separating axes, which the package does not use. */
const SHAPES = [
  "0,0 16,0 16,16 0,16",
  "0,16 16,0 16,16",
  "0,16 16,8 16,16",
  "0,8 16,0 16,16 0,16",
  "8,0 16,16 0,16",
  "11,0 16,0 16,16 5,16",
  "7,0 7.25,0 7.25,16 7,16",
  "8,-5 21,8 8,21 -5,8",
].map((text) => text.split(" ").map((pair) => pair.split(",").map(Number)));

function mapWith(data) {
  const tiles = SHAPES.map((corners, id) => ({
    id,
    objectgroup: { objects: [{ polygon: corners.map(([x, y]) => ({ x, y })) }] },
  }));
  const size = { width: SIDE, height: SIDE, tilewidth: TILE, tileheight: TILE };
  const layers = [{ type: "tilelayer", ...size, data }];
  return readTiled("m", { m: JSON.stringify({ ...size, layers, tilesets: [{ tiles }] }) });
}

function polygonsIn(data) {
  return data.flatMap((id, at) => {
    if (id === 0) return [];
    const corners = SHAPES[(id & 15) - 1]
      .map(([x, y]) => (id & (1 << 29) ? [y, x] : [x, y]))
      .map(([x, y]) => [id & (1 << 31) ? TILE - x : x, id & (1 << 30) ? TILE - y : y]);
    return [corners.map(([x, y]) => [x + (at % SIDE) * TILE, y + Math.floor(at / SIDE) * TILE])];
  });
}

const cornersOf = ({ x, y, width, height }) => [
  [x - width / 2, y - height / 2],
  [x + width / 2, y - height / 2],
  [x + width / 2, y + height / 2],
  [x - width / 2, y + height / 2],
];

/** How far a box is inside a convex polygon; 0 or less if it is not. */
function depthIn(body, polygon, wraps) {
  const [px, py] = polygon[0];
  const near = (at, to) => (wraps ? to + shortest(at - to, SIDE * TILE) : at);
  const [x, y] = [near(body.x, px), near(body.y, py)];
  if (Math.abs(x - px) > 70 || Math.abs(y - py) > 70) return 0;
  const box = cornersOf({ x, y, width: body.width, height: body.height });
  const normals = polygon.map(([ax, ay], at) => {
    const [bx, by] = polygon[(at + 1) % polygon.length];
    return [(by - ay) / Math.hypot(bx - ax, by - ay), (ax - bx) / Math.hypot(bx - ax, by - ay)];
  });
  const overlaps = [[1, 0], [0, 1], ...normals].map(([nx, ny]) => {
    const [a, b] = [box, polygon].map((corners) => corners.map(([cx, cy]) => cx * nx + cy * ny));
    return Math.min(Math.max(...a) - Math.min(...b), Math.max(...b) - Math.min(...a));
  });
  return Math.min(...overlaps);
}

test("a mover never ends a step inside a solid, nor gets out of a closed room", () => {
  let contacts = 0;
  const property = fc.property(fc.nat(), fc.boolean(), (seed, wraps) => {
    const random = new Random(seed);
    const between = (low, high) => random.between(low, high);
    const pick = (list) => random.pick(list);
    const speed = () => pick([0, 60, 60, 300, 300, 3000, 2e4]) * pick([-1, 1, between(-1, 1)]);
    const data = Array.from({ length: SIDE * SIDE }, (_, at) => {
      const isRim = [at % SIDE, Math.floor(at / SIDE)].some((n) => n === 0 || n === SIDE - 1);
      if (isRim && !wraps) return 1;
      const flips = Math.floor(between(0, 8)) * 2 ** 29;
      return random.chance(0.25) ? flips + Math.floor(between(1, SHAPES.length + 1)) : 0;
    });
    const fixed = polygonsIn(data);
    const somewhere = () => ({ x: between(28, 132), y: between(28, 132) });
    const sized = () => ({ width: pick([16, between(1, 24)]), height: pick([16, between(1, 24)]) });
    const blocks = [0, 1, 2, 3].map(() => ({ ...somewhere(), ...sized() }));
    const deepest = (body, solids) =>
      Math.max(...[...fixed, ...solids.map(cornersOf)].map((it) => depthIn(body, it, wraps)));
    const walkers = Array.from({ length: 12 }, () => ({ ...somewhere(), ...sized() }))
      .filter((walker) => deepest(walker, blocks) <= 0)
      .map((walker) => ({ ...walker, topDown: random.chance(0.3), maxSlope: pick([0, 1, 1, 3]) }));
    const start = (step) => {
      for (const fields of walkers) step.add(new Walker(), fields);
      for (const fields of blocks) step.add(new Block(), fields);
    };
    const world = World.start(gameOn(mapWith(data), start, { wraps }));

    for (let steps = 0; steps < 60; steps++) {
      for (const body of [...world.every(Walker), ...world.every(Block)]) {
        if (random.chance(0.2)) body.velocity = { x: speed(), y: speed() };
      }
      world.step();
      for (const walker of world.every(Walker)) {
        if (walker.onFloor || walker.onWall) contacts++;
        const depth = deepest(walker, world.every(Block));
        const isOut = !world.space.contains(walker) || world.first(TileMap).isSolid(world, walker);
        if (depth > 1e-6 || isOut)
          throw new Error(`step ${steps}, ${depth} deep: ${JSON.stringify(walker)}`);
      }
    }
  });
  fc.assert(property, { seed: 17, numRuns: 20, endOnFailure: true });
  expect(contacts).toBeGreaterThan(1000);
});
