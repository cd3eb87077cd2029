import type { Bot, Game } from "@cosmic/core";
import type { Entrant } from "../bots/entrant.ts";
import type { Faults } from "../bots/faults.ts";
import type { GameSource } from "../modules/import-game.ts";

/** A named setup for every bot to play. */
export interface BatchMap {
  /** Its heading on a leaderboard. */
  readonly name: string;
  /** Plain data, since it is sent to a worker thread. */
  readonly setup: object;
}

/** What `runBatch` takes. Every bot plays every map with every seed. */
export interface BatchOptions {
  /** Where the game is defined. The definition itself will do, but then plays in this thread. */
  readonly game: GameSource | Game;
  /** A `Bot` plays in this thread, under its `name`, and serves for all of its games. */
  readonly bots: readonly (Entrant | (Bot & { readonly name?: string }))[];
  /** Lets bots that have `sees: "world"` play, though the world holds the seed. Otherwise they forfeit. */
  readonly allowWorld?: boolean;
  /** Defaults to the game's standard setup alone, under an empty name. */
  readonly maps?: readonly BatchMap[];
  /** Defaults to 0 alone. */
  readonly seeds?: readonly number[];
  /** Stops a game that has not ended after this many steps. Defaults to 10,000. */
  readonly maxSteps?: number;
  /** Milliseconds for one move. Defaults to 5,000. */
  readonly timeLimit?: number;
  /** Games played at once. Defaults to the number of processor cores. */
  readonly workers?: number;
  /** Stops the batch, which then resolves with the games that it has finished. */
  readonly signal?: AbortSignal;
  /** Takes what bots print and, if it is a terminal, a progress bar. Defaults to stderr. */
  readonly output?: { readonly isTTY?: boolean; write(text: string): unknown };
  /** Records each game, and is given the text of its replay as soon as it finishes. */
  readonly onReplay?: (replay: string, result: GameResult) => void | Promise<void>;
}

/** How one bot did in one game. */
export interface GameResult extends Faults {
  /** The name of the bot. */
  readonly bot: string;
  /** The name of the map, which is empty in a batch with none. */
  readonly map: string;
  /** The seed that the game started from. */
  readonly seed: number;
  /** A bot that forfeits keeps no points, and escapes no debt: its score is at most 0. */
  readonly score: number;
  /** The game's own word, or `null` if it was stopped first. */
  readonly outcome: string | null;
  /** The steps that were taken. */
  readonly steps: number;
  /** The hash of the last world, or `null` after an `error`. */
  readonly hash: string | null;
  /** What the game's own rules threw, if they did. */
  readonly error: string | null;
  /** Milliseconds that the bot took over all of its moves. */
  readonly thinkingTime: number;
  /** When the game finished, in ISO 8601. */
  readonly timestamp: string;
}

/** What was to be played, and the games that were, in order of bot, map and seed. */
export interface Batch {
  /** The name of the game. */
  readonly game: string;
  /** The names of the bots, made different where they were not. */
  readonly bots: readonly string[];
  /** The names of the maps, likewise. */
  readonly maps: readonly string[];
  /** The seeds, each once. */
  readonly seeds: readonly number[];
  /** One for each game that was played. */
  readonly results: readonly GameResult[];
}
