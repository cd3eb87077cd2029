import type { MessagePort } from "node:worker_threads";
import type { Game } from "@cosmic/core";
import { type GameSource, importGame } from "../modules/import-game.ts";
import { type Match, playMatch, type Report } from "./match.ts";

export interface Task {
  readonly source: GameSource;
  readonly match: Match;
  /** Carries what the bot prints to the main thread. */
  readonly printer: MessagePort;
}

// A pool serves one batch, and so one game.
let game: Game | undefined;

export default async function play({ source, match, printer }: Task): Promise<Report> {
  game ??= await importGame(source);
  return playMatch(game, match, (text) => printer.postMessage(text));
}
