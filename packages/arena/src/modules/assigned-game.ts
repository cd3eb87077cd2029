// What a seat tells the process of a bot that is a module. It is no part of the protocol.
import type { GameSource } from "./import-game.ts";

const VARIABLE = "COSMIC_GAME";

/** The environment variable that tells a bot's process where its game is defined. */
export function assignGame(source: GameSource | undefined): Record<string, string> {
  return { [VARIABLE]: JSON.stringify(source ?? null) };
}

/** Where this process's game is defined, if a seat has said. */
export function assignedGame(): GameSource | undefined {
  return JSON.parse(process.env[VARIABLE] ?? "null") ?? undefined;
}

/** Whether a seat started this process for a module, and so will compile for it. */
export function isAssigned(): boolean {
  return VARIABLE in process.env;
}
