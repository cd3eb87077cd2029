/**
 * Scenes to step in a test, and a check that a game is deterministic.
 * @module @cosmic/core/testing
 */

export { type CheckOptions, checkGame } from "./check-game.ts";
export { checkSaves } from "./check-saves.ts";
export { arrange, type Driver, run, runUntil, setScene } from "./scenes.ts";
