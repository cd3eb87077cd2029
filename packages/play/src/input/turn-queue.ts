import type { Input } from "@cosmic/core";

/** Far more than anyone types ahead. It stops a pasted page from playing on for an hour. */
const MOST_TURNS = 100;

/** Each seated player's input for one turn. */
export type Turn = Map<number, Input>;

/**
 * Turns that have been called and not yet taken, as while an earlier one is still being shown.
 * Each keeps the input that it was called with, whatever is typed afterwards.
 */
export class TurnQueue {
  readonly #turns: Turn[] = [];

  get isEmpty(): boolean {
    return this.#turns.length === 0;
  }

  add(turn: Turn): void {
    if (this.#turns.length < MOST_TURNS) this.#turns.push(turn);
  }

  /** A player's part of the oldest turn, which is over once every part has been taken. */
  take(player: number): Input | undefined {
    const [turn] = this.#turns;
    const input = turn?.get(player);
    turn?.delete(player);
    if (turn?.size === 0) this.#turns.shift();
    return input;
  }

  /** Drops the oldest turns for as long as they no longer make sense. */
  dropWhile(isStale: (turn: Turn) => boolean): void {
    while (this.#turns[0] && isStale(this.#turns[0])) this.#turns.shift();
  }
}
