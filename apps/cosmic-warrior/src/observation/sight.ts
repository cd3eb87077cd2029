import type { Census } from "@cosmic/core";
import type { ObjectType } from "../course/config.ts";
import type { Player } from "../course/player.ts";
import { SpaceObject } from "../course/space-object.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Bullet } from "../rules/bullet.ts";
import { Spaceship } from "../rules/spaceship.ts";
import type { Traveler } from "../rules/traveler.ts";

/** All that a player may see, in fresh copies. */
export interface Sight {
  /** The player's own spaceship. */
  readonly spaceship: SpaceObject;
  /** The asteroids in play. */
  readonly asteroids: SpaceObject[];
  /** The bullets in flight. */
  readonly bullets: SpaceObject[];
  /** The fuel that the player has left. */
  readonly fuel: number;
  /** The player's points so far. */
  readonly score: number;
}

export function shipOf(world: Census, player: number): Spaceship {
  const ship = world.every(Spaceship)[player];
  if (!ship) throw new RangeError(`the game has no spaceship for player ${player + 1}`);
  return ship;
}

/** What a player sees of a world. The second player of a duel is 1. */
export function sightOf(world: Census, player = 0): Sight {
  const { width, height } = world.space;
  const copy = ({ x, y, bearing, serial }: Traveler, type: ObjectType): SpaceObject =>
    new SpaceObject(x, y, width, height, bearing, type, serial);
  const ship = shipOf(world, player);
  return {
    spaceship: copy(ship, "spaceship"),
    asteroids: world.every(Asteroid).map((asteroid) => copy(asteroid, asteroid.type)),
    bullets: world.every(Bullet).map((bullet) => copy(bullet, "bullet")),
    fuel: ship.fuel,
    score: ship.score,
  };
}

/**
 * Puts a sight to a player. A sight that has been through JSON, as a bot's observation has, will do.
 */
export function ask<Answer>(player: Player<Answer>, sight: Sight): Answer {
  const { spaceship, asteroids, bullets, fuel, score } = sight;
  return player.action(revive(spaceship), asteroids.map(revive), bullets.map(revive), fuel, score);
}

function revive(seen: SpaceObject): SpaceObject {
  const { x, y, width, height, angle, type, id } = seen;
  return seen instanceof SpaceObject ? seen : new SpaceObject(x, y, width, height, angle, type, id);
}
