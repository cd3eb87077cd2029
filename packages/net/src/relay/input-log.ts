import type { Row } from "../protocol/row.ts";

/** What a run costs to keep, besides its text. */
const RUN_OVERHEAD = 16;
/** A rejoiner is sent the log in pages of about this many bytes, and asks for each in turn. */
export const PAGE_BYTES = 128 * 1024;

/** A message that holds the log from one step up to another. */
export interface Page {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * The latest settled steps of a match, in runs of steps that are alike. It is kept as bytes: as
 * strings, the logs of a busy relay would make the garbage collector stall every room.
 */
export class InputLog {
  /** The step after the last. */
  steps: number;
  #runs = 0;
  /** For each run: its first step, and where its row begins in `#rows`. Then the same for the next. */
  #index = new Float64Array(64);
  /** Each run's row as JSON, without the brackets. */
  #rows = new Uint8Array(1024);
  #lastRow: string | undefined;
  /** Everyone who is up to date wants the same page. */
  #latest: Page | undefined;

  constructor(first: number) {
    this.steps = this.#index[0] = first;
  }

  /** The earliest step that is kept. */
  get first(): number {
    return this.#stepOf(0);
  }

  /** What it takes up, with its room to grow. */
  get memory(): number {
    return this.#rows.byteLength + this.#index.byteLength + (this.#latest?.text.length ?? 0);
  }

  get bytes(): number {
    return this.#offsetOf(this.#runs) + this.#runs * RUN_OVERHEAD;
  }

  append(row: Row): void {
    const text = JSON.stringify(row).slice(1, -1);
    if (text !== this.#lastRow) this.#addRun(text);
    this.#index[2 * this.#runs] = ++this.steps;
  }

  /** Forgets the runs that end before a step. */
  dropBefore(step: number): void {
    const run = this.#runAt(step);
    const offset = this.#offsetOf(run);
    this.#rows = this.#rows.slice(offset, this.#offsetOf(this.#runs));
    this.#index = this.#index
      .slice(2 * run, 2 * this.#runs + 2)
      .map((value, at) => (at % 2 === 0 ? value : value - offset));
    this.#runs -= run;
    this.#latest = undefined;
  }

  #addRun(text: string): void {
    const used = this.#offsetOf(this.#runs++);
    // In UTF-8, each unit of a string takes at most three bytes.
    const room = used + 3 * text.length;
    if (room > this.#rows.length) this.#rows = withStart(new Uint8Array(2 * room), this.#rows);
    if (2 * this.#runs === this.#index.length) {
      this.#index = withStart(new Float64Array(4 * this.#runs), this.#index);
    }
    const { written } = encoder.encodeInto(text, this.#rows.subarray(used));
    this.#index[2 * this.#runs + 1] = used + written;
    this.#lastRow = text;
  }

  page(from: number): Page {
    if (this.#latest?.from === from && this.#latest.to === this.steps) return this.#latest;
    const runs: string[] = [];
    let [to, bytes] = [from, 0];
    for (let run = this.#runAt(from); to < this.steps && bytes < PAGE_BYTES; run++) {
      const end = this.#stepOf(run + 1);
      const row = this.#rows.subarray(this.#offsetOf(run), this.#offsetOf(run + 1));
      const text = `[${end - to},${decoder.decode(row)}]`;
      runs.push(text);
      bytes += text.length;
      to = end;
    }
    const type = to < this.steps ? "history" : "settled";
    this.#latest = { from, to, text: `["${type}",${from},[${runs.join()}]]` };
    return this.#latest;
  }

  #stepOf(run: number): number {
    return this.#index[2 * run] as number;
  }

  #offsetOf(run: number): number {
    return this.#index[2 * run + 1] as number;
  }

  #runAt(step: number): number {
    let [low, high] = [0, this.#runs - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#stepOf(middle) <= step) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function withStart<List extends Uint8Array | Float64Array>(larger: List, start: List): List {
  larger.set(start);
  return larger;
}
