// What a seat tells the process of a bot that is a module. It is no part of the protocol.
import type { GameSource } from "./import-game.ts";

export const GAME_VARIABLE = "COSMIC_GAME";

/** Where this process's game is defined, if a seat has said. */
export function assignedGame(): GameSource | undefined {
  return JSON.parse(process.env[GAME_VARIABLE] ?? "null") ?? undefined;
}
