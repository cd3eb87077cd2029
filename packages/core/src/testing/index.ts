export { type CheckOptions, checkGame } from "./check-game.ts";
export { arrange, type Driver, run, runUntil, setScene } from "./scenes.ts";
