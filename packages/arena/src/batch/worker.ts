import { setImmediate } from "node:timers/promises";
import type { MessagePort } from "node:worker_threads";
import type { Game } from "@cosmic/core";
import { compileThrough } from "../modules/compiler.ts";
import { type GameSource, importGame } from "../modules/import-game.ts";
import { failure, type Job, playJob, type Report } from "./job.ts";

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

// What a game throws from a promise or a timer would end the thread too.
const uncaught: unknown[] = [];
process.on("uncaughtException", (error) => uncaught.push(error));

// A pool serves one batch, and so one game.
let game: Game | undefined;

export default async function play({ source, job, printer, compiler }: Task): Promise<Report> {
  compileThrough(compiler, (message) => compiler.postMessage(message));
  game ??= await importGame(source);
  uncaught.length = 0;
  const report = await playJob(game, job, (text) => printer.postMessage(text));
  // A rejection is reported only once the event loop has turned.
  await setImmediate();
  return uncaught.length > 0 && !report.result.error ? failure(job, uncaught[0]) : report;
}
