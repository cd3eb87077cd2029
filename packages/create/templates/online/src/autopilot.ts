import { type Input, polar, type World } from "@cosmic/core";
import type { controls } from "./controls.ts";
import { Ring, Wrestler } from "./flyers.ts";

/** Goes for its rival and charges when close, but first keeps off the edge. It can take any seat. */
export function autopilot(world: World, player: number): Input<typeof controls> {
  const ring = world.first(Ring);
  const self = world.every(Wrestler).find((each) => each.player === player);
  const rival = world.every(Wrestler).find((each) => each.player !== player);
  if (!ring || !self || !rival) return {};
  const inward = world.space.offset(self, ring);
  const way = inward.length > 0.7 * ring.radius ? inward : world.space.offset(self, rival);
  return {
    lean: polar(way.angle, 1),
    charge: way !== inward && way.length < 90 && !self.winded.running,
  };
}
