import * as v from "valibot";
import { ASTEROID_TYPES, type GameState } from "../course/state.ts";
import { generateMap } from "../maps/generate.ts";
import { MAP_NAMES, type MapName, namedMap } from "../maps/maps.ts";

/** How a game of Cosmic Warrior is set up. Each variant is switched on by its name. */
export interface WarriorSetup {
  /** A state, the name of a map, or by default `"random"` for a map made from the seed. */
  readonly map: GameState | MapName | "random";
  /** Puts a frame's fuel warning before its collisions, as most public engines do. */
  readonly fuelFirst: boolean;
  /** Adds a second spaceship. */
  readonly duel: boolean;
  /** Puts a fuel cell in every third asteroid. */
  readonly refuel: boolean;
  /** Makes asteroids collide with each other. */
  readonly shatter: boolean;
  /** Swaps bullets for a beam. */
  readonly laser: boolean;
}

export const whole = v.pipe(v.number(), v.safeInteger());
const size = v.pipe(whole, v.minValue(1));
const coordinate = v.pipe(v.number(), v.finite());
const place = { x: coordinate, y: coordinate, angle: whole, id: whole };
const asteroids = v.array(v.object({ type: v.picklist(ASTEROID_TYPES), ...place }));
const state = v.object({
  width: size,
  height: size,
  score: whole,
  fuel: whole,
  spaceship: v.object(place),
  asteroids,
  bullets: v.array(v.object(place)),
  upcoming: asteroids,
});
const name = v.picklist(["random", ...MAP_NAMES]);
const off = v.optional(v.boolean(), false);

export const setup: v.GenericSchema<unknown, WarriorSetup> = v.strictObject({
  map: v.optional(
    v.lazy((map) => (typeof map === "string" ? name : state)),
    "random",
  ),
  fuelFirst: off,
  duel: off,
  refuel: off,
  shatter: off,
  laser: off,
});

const generated = new WeakMap<WarriorSetup, { seed: number; state: GameState }>();

/** The state that a game began from. It stays out of the flyers, so its size costs a step nothing. */
export function mapOf(chosen: WarriorSetup, seed: number): GameState {
  const { map } = chosen;
  if (typeof map !== "string") return map;
  const known = generated.get(chosen);
  if (known?.seed === seed) return known.state;
  const state = map === "random" ? generateMap(seed, "complex") : namedMap(map);
  generated.set(chosen, { seed, state });
  return state;
}
