import { type Census, nearest } from "@cosmic/core";
import { config } from "../course/config.ts";
import type { Flags } from "../course/player.ts";
import { ask, shipOf, sightOf } from "../observation/sight.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Laser } from "../variants/laser.ts";
import { FuelCell } from "../variants/refuel.ts";
import { greedy } from "./greedy.ts";

/** The greedy bot, taught the variants. It decides from the world alone. */
export function autopilot(world: Census, player: number): Flags {
  const flags = { ...ask(greedy, sightOf(world, player)), ...fetchFuel(world, player) };
  return world.first(Laser) ? { ...flags, fire: isLinedUp(world, player, flags) } : flags;
}

function fetchFuel(world: Census, player: number): Partial<Flags> {
  const ship = shipOf(world, player);
  const cell = nearest(world, FuelCell, ship);
  if (!cell || cell.carrier) return {};
  const turn = sightOf(world, player).spaceship.angleTo(cell);
  const slack = config.turn / 2;
  return { left: turn > slack, right: turn < -slack, thrust: Math.abs(turn) < 45, fire: false };
}

function isLinedUp(world: Census, player: number, { left, right }: Flags): boolean {
  const ship = shipOf(world, player);
  const angle = ship.angle + config.turn * (Number(right) - Number(left));
  const targets = Laser.targets(world, ship, angle);
  return ship.fuel >= config.fuelToShoot && targets.some((target) => target instanceof Asteroid);
}
