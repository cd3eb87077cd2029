import type { MessagePort } from "node:worker_threads";
import type { Game } from "@cosmic/core";
import { compileThrough, portChannel } from "../modules/compiler.ts";
import { type GameSource, importGame } from "../modules/import-game.ts";
import { type Job, playJob, type Report } from "./job.ts";

export interface Task {
  readonly source: GameSource;
  readonly job: Job;
  /** Carries what the bot prints to the main thread. */
  readonly printer: MessagePort;
  /** Carries modules from the main thread, which has compiled them already. */
  readonly compiler: MessagePort;
}

// The pool would wait for ever on a thread that a game's code had ended.
process.exit = (code) => {
  throw new Error(`the game called process.exit(${code ?? ""})`);
};

// A pool serves one batch, and so one game.
let game: Game | undefined;

export default async function play({ source, job, printer, compiler }: Task): Promise<Report> {
  compileThrough(portChannel(compiler));
  game ??= await importGame(source);
  return playJob(game, job, (text) => printer.postMessage(text));
}
