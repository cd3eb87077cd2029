import type { MessagePort } from "node:worker_threads";
import type { GameSource } from "@cosmic/arena";
import type { Game } from "@cosmic/core";
import type { CALLS } from "../rules/index.ts";

// What passes between the main thread and a thread that runs the game.

export type CallName = keyof typeof CALLS;
export type ArgumentsOf<Name extends CallName> = (typeof CALLS)[Name] extends (
  game: Game,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
export type ResultOf<Name extends CallName> = ReturnType<(typeof CALLS)[Name]>;

export interface WorkerData {
  readonly source: GameSource;
  /** Holds the id of the call that is running, or 0. It can be read while the thread is stuck. */
  readonly running: Int32Array;
  /** The main thread compiles the game once, so a new thread starts quickly and has the same code. */
  readonly compiler: MessagePort;
}

export interface Request {
  readonly id: number;
  readonly name: CallName;
  readonly args: readonly unknown[];
}

export type Answer = { readonly id: number } & (
  | { readonly result: unknown }
  | { readonly refusal: readonly [status: number, reason: string, message: string] }
  | { readonly fault: string }
);

/** The game's code threw, or went past a limit. The message may hold secrets: log it, never send it. */
export class GameFault extends Error {
  readonly isPastLimit: boolean;

  constructor(message: string, isPastLimit = false) {
    super(message);
    this.isPastLimit = isPastLimit;
  }
}
