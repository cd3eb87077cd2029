import { type Input, type World, within } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import type { controls } from "./controls.ts";
import { Hero, Spike } from "./flyers.ts";

/** Runs right, and jumps at walls, gaps and spikes. */
export function autopilot(world: World): Input<typeof controls> {
  const hero = world.first(Hero);
  const tiles = world.first(TileMap);
  if (!hero || !tiles) return {};
  // Holding on while it rises gives the full height, and letting go readies the next jump.
  if (!hero.onFloor) return { run: 1, jump: hero.vy < 0 };
  const gap = !tiles.rayCast(world, {
    from: hero.position.plus({ x: 8, y: 0 }),
    angle: 90,
    length: 200,
  });
  const spikes = within(world, Spike, hero.position.plus({ x: 30, y: 0 }), 20);
  return { run: 1, jump: hero.onWall || gap || spikes.length > 0 };
}
