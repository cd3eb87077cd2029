import type { GameState } from "../course/state.ts";
import { generateMap, type Preset } from "./generate.ts";

/** The names of the maps that come with the game. Each is also a file in its `maps` folder. */
export const MAP_NAMES = [
  "first-light",
  "quiet-orbit",
  "the-belt",
  "hailstorm",
  "deep-field",
] as const;

/** One of {@link MAP_NAMES}. */
export type MapName = (typeof MAP_NAMES)[number];

const RECIPES: Record<MapName, readonly [seed: number, preset: Preset]> = {
  "first-light": [1, "basic"],
  "quiet-orbit": [2, "basic"],
  "the-belt": [3, "complex"],
  hailstorm: [4, "complex"],
  "deep-field": [5, "large"],
};

/** One of the maps that come with the game. */
export function namedMap(name: MapName): GameState {
  return generateMap(...RECIPES[name]);
}
