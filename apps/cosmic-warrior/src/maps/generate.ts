import { type Point, Random, torus } from "@cosmic/core";
import type { AsteroidState, GameState } from "../course/state.ts";

/** The kinds of map that `generateMap` makes. */
export const PRESETS = ["basic", "complex", "large"] as const;

/** A kind of map: one or two asteroids at a time, a crowd, or a crowd spread over a wide space. */
export type Preset = (typeof PRESETS)[number];

interface Recipe {
  readonly sizes: readonly (readonly [width: number, height: number])[];
  readonly fuels: readonly number[];
  readonly inPlay: readonly [min: number, max: number];
  readonly total: number;
  readonly startsCentered: boolean;
}

const RECIPES: Record<Preset, Recipe> = {
  basic: {
    sizes: [[900, 600]],
    fuels: [100, 150],
    inPlay: [1, 2],
    total: 50,
    startsCentered: true,
  },
  complex: {
    sizes: [[900, 600]],
    fuels: [350, 400, 450],
    inPlay: [8, 12],
    total: 100,
    startsCentered: true,
  },
  large: {
    sizes: [
      [1800, 1200],
      [2000, 1500],
    ],
    fuels: [600, 650, 700],
    inPlay: [14, 18],
    total: 100,
    startsCentered: false,
  },
};

/** No game opens with a crash that the player could not avoid. */
export const CLEARING = 100;

/**
 * Makes a map in the style of the course's own. The same seed and preset give the same map.
 * @example generateMap(7, "complex").upcoming.length // about 90
 */
export function generateMap(seed: number, preset: Preset): GameState {
  const random = new Random(seed);
  const recipe = RECIPES[preset];
  const [width, height] = random.pick(recipe.sizes);
  const fuel = random.pick(recipe.fuels);
  const inPlay = random.integer(...recipe.inPlay);
  const space = torus(width, height);
  const anywhere = (): Point => ({
    x: random.integer(0, width - 1),
    y: random.integer(0, height - 1),
  });
  const spaceship = recipe.startsCentered
    ? { x: width / 2, y: height / 2, angle: 90, id: 0 }
    : { ...anywhere(), angle: 15 * random.integer(0, 23), id: 0 };

  const asteroids: AsteroidState[] = [];
  while (asteroids.length < recipe.total) {
    const id = asteroids.length;
    const place = anywhere();
    if (id < inPlay && space.distance(place, spaceship) < CLEARING) continue;
    const type = random.chance(0.5) ? "asteroid_small" : "asteroid_large";
    asteroids.push({ type, ...place, angle: random.integer(0, 359), id });
  }
  const upcoming = asteroids.splice(inPlay);
  return { width, height, score: 0, fuel, spaceship, asteroids, bullets: [], upcoming };
}
