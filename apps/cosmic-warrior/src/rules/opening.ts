import type { Step } from "@cosmic/core";
import type { GameState } from "../course/state.ts";
import { Asteroid } from "./asteroid.ts";
import { Bullet } from "./bullet.ts";
import { Gun } from "./gun.ts";
import { Referee } from "./referee.ts";
import { Spaceship } from "./spaceship.ts";
import { Supply } from "./supply.ts";

/** The flyers of the base game that a variant may build on. */
export interface Opening {
  readonly map: GameState;
  readonly ships: Spaceship[];
  readonly guns: Gun[];
}

/** Brings a state to life. Flyers act oldest first, which gives the course's order of events. */
export function open(step: Step, map: GameState): Opening {
  const ship = step.add(new Spaceship().at(map.spaceship).fill(map.fuel), { score: map.score });
  const highest = map.bullets.reduce((most, { id }) => Math.max(most, id), -Infinity);
  const nextSerial = map.bullets.length > 0 ? highest + 1 : 0;
  const gun = step.add(new Gun(), { owner: ship.id, nextSerial });
  step.add(new Referee());
  step.add(new Supply(), { quota: map.asteroids.length });
  for (const asteroid of map.asteroids) step.add(new Asteroid(asteroid.type).at(asteroid));
  for (const bullet of map.bullets) step.add(new Bullet().at(bullet), { owner: ship.id });
  return { map, ships: [ship], guns: [gun] };
}
