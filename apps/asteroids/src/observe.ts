import type { Body, World } from "@cosmic/core";
import { SaucerMissile, ShipMissile } from "./arcade/missiles.ts";
import { Rock } from "./arcade/rock.ts";
import { Saucer } from "./arcade/saucer.ts";
import { Scoreboard } from "./arcade/scoreboard.ts";
import { Ship } from "./arcade/ship.ts";
import { Boulder } from "./classic/boulder.ts";
import { Bullet } from "./classic/bullet.ts";
import { shipOf } from "./ship-of.ts";
import { Hangar } from "./team/hangar.ts";

/** A circle in motion. Velocities are per second. */
export type Sighting = Pick<Body, "x" | "y" | "vx" | "vy" | "radius">;

/** What a bot sees: all that a player does, in one form for all modes. */
export interface Observation {
  readonly width: number;
  readonly height: number;
  /** The score and the ships in reserve of the player whose turn it is, or of this one of a team. */
  readonly score: number;
  readonly ships: number;
  /** `null` between ships. Hyperspace works when `charge` is 1. */
  readonly ship: (Sighting & { readonly angle: number; readonly charge: number }) | null;
  readonly rocks: Sighting[];
  readonly saucers: Sighting[];
  readonly shots: Sighting[];
  readonly enemyShots: Sighting[];
  /** In a team, the other ships. */
  readonly friends?: Sighting[];
}

export function observe(world: World, seat: number): Observation {
  const ship = shipOf(world, seat);
  const charge = ship instanceof Ship ? ship.hyperspace.charge : 0;
  const player = world.first(Scoreboard)?.player;
  const hangar = world.every(Hangar)[seat];
  const friends = world.every(Ship).filter((other) => other !== ship);
  return {
    width: world.space.width,
    height: world.space.height,
    score: player?.score ?? world.score(),
    ships: (player?.ships ?? 0) + (hangar?.ships ?? 0),
    ship: ship ? { ...sight(ship), angle: ship.angle, charge } : null,
    rocks: [...world.every(Rock), ...world.every(Boulder)].map(sight),
    saucers: world.every(Saucer).map(sight),
    shots: [...world.every(ShipMissile), ...world.every(Bullet)].map(sight),
    enemyShots: world.every(SaucerMissile).map(sight),
    ...(hangar && { friends: friends.map(sight) }),
  };
}

function sight({ x, y, vx, vy, radius }: Body): Sighting {
  return { x, y, vx, vy, radius };
}
