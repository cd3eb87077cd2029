import { malformed, type Run } from "../protocol/messages.ts";
import { type Notes, notesOf, type Row } from "../protocol/row.ts";

/** The inputs that the relay has settled and the confirmed world has yet to take. */
export class SettledInputs {
  /** How many steps have been settled since the match began. */
  steps: number;
  /** What each seat held in the newest of them. */
  latest: Row;
  readonly #runs: { left: number; readonly row: Row }[] = [];
  #head = 0;

  constructor(seats: number, steps = 0) {
    this.steps = steps;
    this.latest = Array<string>(seats).fill("");
  }

  /** @returns The picks among them. */
  add(from: number, runs: readonly Run[]): Notes["picks"] {
    if (from !== this.steps) throw malformed(`expected step ${this.steps}, found ${from}`);
    const seats = this.latest.length;
    return runs.flatMap(([steps, ...row]) => {
      const { picks } = notesOf(row, seats);
      this.#runs.push({ left: steps, row });
      this.steps += steps;
      this.latest = row.slice(0, seats);
      return picks;
    });
  }

  take(): Row | undefined {
    const run = this.#runs[this.#head];
    if (run && --run.left === 0) this.#head++;
    // Shifting one at a time would be quadratic in a long history.
    if (2 * this.#head >= this.#runs.length) {
      this.#runs.splice(0, this.#head);
      this.#head = 0;
    }
    return run?.row;
  }
}
