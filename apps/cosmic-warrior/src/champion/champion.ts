import { clamp, type Point, torus, wrap } from "@cosmic/core";
import { heading } from "../course/heading.ts";
import { MAX_ASTEROIDS } from "./forecast.ts";
import { FIRE, LEFT, type Move, RIGHT, THRUST } from "./moves.ts";
import { Outlook } from "./outlook.ts";
import { BULLET_MOVES, SHIP_SPEED, TURN } from "./rules.ts";
import { Search } from "./search.ts";
import type { Flying, Sighting } from "./sight.ts";

/** How hard the champion thinks. */
export interface ChampionOptions {
  /** Roughly how many futures it looks into for each move that it makes. */
  readonly nodes?: number;
}

const NODES = 8000;
const MAX_WIDTH = 4000;

/**
 * A bot that plans its next several kills, and plans again whenever an asteroid appears. It sees
 * only what any player sees, and counts nodes, not time, so it plays alike on every machine.
 * Make a new one for each game.
 */
export class Champion {
  readonly #nodes: number;
  #plan: readonly Move[] = [];
  #path: readonly Point[] = [];
  #played = 0;
  #asteroids = new Set<number>();
  #bullets: readonly Flying[] | undefined;

  constructor({ nodes = NODES }: ChampionOptions = {}) {
    this.#nodes = nodes;
  }

  /** Where the spaceship means to be after the move just chosen and after each one to come. */
  get plannedPath(): readonly Point[] {
    return this.#path.slice(Math.max(0, this.#played - 1));
  }

  /** Chooses this frame's move. */
  action(
    spaceship: Sighting,
    asteroids: readonly Sighting[],
    bullets: readonly Sighting[],
    fuel: number,
    _score?: number,
  ): { thrust: boolean; left: boolean; right: boolean; fire: boolean } {
    const flying = this.#follow(bullets);
    const surprised = asteroids.some(({ id }) => !this.#asteroids.has(id));
    this.#asteroids = new Set(asteroids.map(({ id }) => id));
    if (surprised || this.#played >= this.#plan.length / 2) {
      const situation = {
        spaceship,
        asteroids: nearest(asteroids, spaceship),
        bullets: flying,
        fuel,
      };
      const outlook = new Outlook(situation);
      const width = Math.ceil((this.#nodes * outlook.pace) / Math.max(30, outlook.depth));
      this.#plan = new Search(situation, outlook, clamp(width, 1, MAX_WIDTH)).run();
      this.#path = pathOf(this.#plan, spaceship);
      this.#played = 0;
    }
    const move = this.#plan[this.#played++] ?? 0;
    const has = (flag: number): boolean => (move & flag) !== 0;
    return { thrust: has(THRUST), left: has(LEFT), right: has(RIGHT), fire: has(FIRE) };
  }

  /** A bullet does not show its age, so count the frames for which it has been in sight. */
  #follow(bullets: readonly Sighting[]): readonly Flying[] {
    const before =
      this.#bullets && new Map(this.#bullets.map(({ bullet, moves }) => [bullet.id, moves]));
    this.#bullets = bullets.map((bullet) => ({
      bullet,
      moves: before ? (before.get(bullet.id) ?? BULLET_MOVES) - 1 : BULLET_MOVES,
    }));
    return this.#bullets;
  }
}

function nearest(asteroids: readonly Sighting[], spaceship: Sighting): readonly Sighting[] {
  if (asteroids.length <= MAX_ASTEROIDS) return asteroids;
  const space = torus(spaceship.width, spaceship.height);
  return asteroids
    .map((asteroid, order) => ({ asteroid, order, distance: space.distance(asteroid, spaceship) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_ASTEROIDS)
    .sort((a, b) => a.order - b.order)
    .map(({ asteroid }) => asteroid);
}

function pathOf(plan: readonly Move[], { x, y, angle, width, height }: Sighting): Point[] {
  return plan.map((move) => {
    if (move & (LEFT | RIGHT)) angle = wrap(angle + (move & LEFT ? TURN : -TURN), 360);
    if (move & THRUST) {
      x = wrap(x + SHIP_SPEED * heading(angle).cos, width);
      y = wrap(y - SHIP_SPEED * heading(angle).sin, height);
    }
    return { x, y };
  });
}
