import type { Row } from "../protocol/fields.ts";
import { malformed, type Run } from "../protocol/messages.ts";

/** The inputs that the relay has settled and the confirmed world has yet to take. */
export class SettledInputs {
  /** How many steps have been settled since the match began. */
  steps = 0;
  /** The newest of them. */
  latest: Row;
  readonly #runs: { left: number; readonly row: Row }[] = [];
  #head = 0;

  constructor(seats: number) {
    this.latest = Array<string>(seats).fill("");
  }

  add(from: number, runs: readonly Run[]): void {
    if (from !== this.steps) throw malformed(`expected step ${this.steps}, found ${from}`);
    for (const [steps, ...row] of runs) {
      if (row.length !== this.latest.length) throw malformed("expected an input for each seat");
      this.#runs.push({ left: steps, row });
      this.steps += steps;
      this.latest = row;
    }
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
