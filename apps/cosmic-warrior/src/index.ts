/**
 * Cosmic Warrior's engine, state files and bots.
 * @module @cosmic/warrior
 */

export { greedy } from "./bots/greedy.ts";
export { Champion, type ChampionOptions } from "./champion/champion.ts";
export { config, type ObjectType } from "./course/config.ts";
export type { AsteroidState, AsteroidType, GameState, ObjectState } from "./course/state.ts";
export { exportState, importState, MAX_STATE_BYTES } from "./course/state-file.ts";
export { warrior as default } from "./game.ts";
export { scriptedPlayer } from "./library/commands.ts";
export {
  Engine,
  type EngineOptions,
  type RunResult,
  runGame,
} from "./library/engine.ts";
export {
  type Action,
  type AsyncPlayer,
  type Display,
  type Flags,
  flagsOf,
  type Player,
} from "./library/player.ts";
export { ask, type Sight, sightOf } from "./library/sight.ts";
export { SpaceObject } from "./library/space-object.ts";
export { stateOf, type WarriorWorld } from "./library/state-of.ts";
export { generateMap, PRESETS, type Preset } from "./maps/generate.ts";
export { MAP_NAMES, type MapName, namedMap } from "./maps/maps.ts";
export type { WarriorSetup } from "./rules/setup.ts";
export { VARIANTS, type VariantName } from "./variants/variant.ts";
