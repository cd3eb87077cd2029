import { torus } from "@cosmic/core";
import { travel } from "../course/motion.ts";
import type { SpaceObject } from "../course/space-object.ts";
import { ASTEROID_SPEED, BULLET_MOVES } from "./rules.ts";

/** A set of asteroids is the bits of a small integer, so a plan can follow this many. */
const MAX_ASTEROIDS = 30;

/** What the champion reads of an object. */
export type Sighting = Readonly<
  Pick<SpaceObject, "x" | "y" | "angle" | "id" | "type" | "radius" | "width" | "height">
>;

/** A bullet, and how many more moves it will make. */
export interface Flying {
  readonly bullet: Sighting;
  readonly moves: number;
}

/** All that a plan starts from. */
export interface Situation {
  readonly spaceship: Sighting;
  readonly asteroids: readonly Sighting[];
  readonly bullets: readonly Flying[];
  readonly fuel: number;
}

/** Remembers the last frame, to tell how old each bullet is and whether anything new has come. */
export class Lookout {
  #movesLeft: Map<number, number> | undefined;
  #expected = new Set<string>();

  /** Whether an asteroid has appeared or changed course. Ids may repeat, so places decide. */
  spotsNews(asteroids: readonly Sighting[]): boolean {
    const news = asteroids.some(({ x, y, angle }) => !this.#expected.has(`${x},${y},${angle}`));
    this.#expected = new Set(
      asteroids.map(({ x, y, angle, width, height }) => {
        const next = { x, y };
        travel(next, angle, ASTEROID_SPEED, { width, height });
        return `${next.x},${next.y},${angle}`;
      }),
    );
    return news;
  }

  /** A bullet from the map has all its moves left; one just fired has already made the first. */
  follow(bullets: readonly Sighting[]): Flying[] {
    const before = this.#movesLeft;
    const flying = bullets.map((bullet) => ({
      bullet,
      moves: before ? (before.get(bullet.id) ?? BULLET_MOVES) - 1 : BULLET_MOVES,
    }));
    this.#movesLeft = new Map(flying.map(({ bullet, moves }) => [bullet.id, moves]));
    return flying;
  }
}

/** As many asteroids as a plan can follow, in the game's order, which decides who is hit first. */
export function nearest(asteroids: readonly Sighting[], spaceship: Sighting): readonly Sighting[] {
  if (asteroids.length <= MAX_ASTEROIDS) return asteroids;
  const space = torus(spaceship.width, spaceship.height);
  return asteroids
    .map((asteroid, order) => ({ asteroid, order, distance: space.distance(asteroid, spaceship) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_ASTEROIDS)
    .sort((a, b) => a.order - b.order)
    .map(({ asteroid }) => asteroid);
}
