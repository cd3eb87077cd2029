/**
 * Cosmic Warrior's engine, state files and bots.
 * @module @cosmic/warrior
 */

export { greedy } from "./bots/greedy.ts";
export { Champion, type ChampionOptions } from "./champion/champion.ts";
export { config, type ObjectType } from "./course/config.ts";
export type {
  Action,
  Display,
  Flags,
  Player,
} from "./course/player.ts";
export { SpaceObject } from "./course/space-object.ts";
export type { AsteroidState, AsteroidType, GameState, ObjectState } from "./course/state.ts";
export { exportState, importState } from "./course/state-file.ts";
export { warrior as default } from "./game.ts";
export { scriptedPlayer } from "./library/commands.ts";
export {
  Engine,
  type EngineOptions,
  type RunResult,
  runGame,
} from "./library/engine.ts";
export { generateMap, type Preset } from "./maps/generate.ts";
export { MAP_NAMES, type MapName, namedMap } from "./maps/maps.ts";
export { type Sight, sightOf } from "./observation/sight.ts";
export { stateOf, type WarriorWorld } from "./observation/state-of.ts";
export type { WarriorSetup } from "./rules/setup.ts";
export type { VariantName } from "./variants/variant.ts";
