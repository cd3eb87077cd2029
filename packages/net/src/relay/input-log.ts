import type { Row } from "../protocol/fields.ts";

/** What a run costs to keep, besides its text. */
const RUN_OVERHEAD = 48;
/** A rejoiner is sent the log in pages of about this many bytes, and asks for each in turn. */
const PAGE_BYTES = 128 * 1024;

/** A message that holds the log from one step up to another. */
export interface Page {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** Every settled step of a match, in runs of steps that are alike. */
export class InputLog {
  steps = 0;
  bytes = 0;
  readonly #starts: number[] = [];
  /** Each run's row as JSON, without the brackets. */
  readonly #rows: string[] = [];
  /** Everyone who is up to date wants the same page. */
  #latest: Page | undefined;

  append(row: Row): void {
    const text = JSON.stringify(row).slice(1, -1);
    if (text !== this.#rows.at(-1)) {
      this.#starts.push(this.steps);
      this.#rows.push(text);
      this.bytes += text.length + RUN_OVERHEAD;
    }
    this.steps++;
  }

  page(from: number): Page {
    if (this.#latest?.from === from && this.#latest.to === this.steps) return this.#latest;
    const runs: string[] = [];
    let [to, bytes] = [from, 0];
    for (let run = this.#runAt(from); to < this.steps && bytes < PAGE_BYTES; run++) {
      const end = this.#starts[run + 1] ?? this.steps;
      const text = `[${end - to},${this.#rows[run]}]`;
      runs.push(text);
      bytes += text.length;
      to = end;
    }
    const type = to < this.steps ? "history" : "settled";
    this.#latest = { from, to, text: `["${type}",${from},[${runs.join()}]]` };
    return this.#latest;
  }

  #runAt(step: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] as number) <= step) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
