import { clamp, type Input, nearest, turnBetween, type World } from "@cosmic/core";
import type { controls } from "./controls.ts";
import { Ship, Star } from "./flyers.ts";

/** Chases the nearest star. It remembers nothing, so a resumed game plays out the same. */
export function autopilot(world: World): Input<typeof controls> {
  const ship = world.first(Ship);
  const star = ship && nearest(world, Star, ship);
  if (!ship || !star) return {};
  const turn = turnBetween(ship.angle, world.space.offset(ship, star).angle);
  return { turn: clamp(turn / 4, -1, 1), boost: Math.abs(turn) < 30 };
}
