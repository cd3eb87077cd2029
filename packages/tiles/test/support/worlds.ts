import { bounded, defineGame, torus, World } from "@cosmic/core";
import { asciiMap, Mover, Solid, TileMap } from "@cosmic/tiles";

export class Walker extends Mover {
  width = 10;
  height = 14;
  gravity = 900;
  /** Kept up even when a wall stops it. */
  run = 0;

  move(step) {
    if (this.run !== 0) this.vx = this.run;
    super.move(step);
  }
}

export class Block extends Solid {}

export const legend = {
  "#": { type: "Rock", solid: true },
  "=": { oneWay: true },
  "/": { slope: [0, 1] },
  "<": { slope: [1, 0] },
  a: { slope: [0, 0.5] },
  b: { slope: [0.5, 1] },
  "~": { type: "Water", color: "blue" },
  "@": { object: "Walker" },
};

export const mapOf = (rows) => asciiMap(rows, { tileSize: 16, legend });

/** A game on a map, which `start` adds to. */
export function gameOn(map, start = () => {}, { wraps = false, kinds = {}, ...rest } = {}) {
  return defineGame({
    name: "test",
    space: (wraps ? torus : bounded)(map.pixelWidth, map.pixelHeight),
    kinds: { TileMap, Walker, Block, ...kinds },
    resources: { map },
    start: (step) => start(step, step.add(new TileMap(), { map })),
    ...rest,
  });
}

/** A world on some rows, with a walker for each @. */
export function play(rows, fields = {}, options = {}) {
  const start = (step, tiles) => {
    for (const walker of tiles.spawn(step, { Walker })) Object.assign(walker, fields);
  };
  const world = World.start(gameOn(mapOf(rows), start, options));
  return { world, walker: world.first(Walker), tiles: world.first(TileMap) };
}

export const feetOf = (body) => body.y + body.height / 2;

/** What `look` gives after each of some steps. */
export function watch(world, steps, look) {
  return Array.from({ length: steps }, () => {
    world.step();
    return look();
  });
}
