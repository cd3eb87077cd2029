import type { BatchOptions } from "./batch.ts";

const CELLS = 30;
const ERASE_LINE = "\r\x1b[K";

/** Keeps a bar under whatever bots print. Where there is no terminal, it only prints. */
export class ProgressBar {
  readonly #output: NonNullable<BatchOptions["output"]>;
  readonly #total: number;
  #done = 0;
  #isShown = false;
  #isMidLine = false;

  constructor(output: NonNullable<BatchOptions["output"]>, total: number) {
    this.#output = output;
    this.#total = total;
    this.#draw();
  }

  advance(): void {
    this.#done++;
    this.#draw();
  }

  print(text: string): void {
    this.erase();
    this.#output.write(text);
    this.#isMidLine = !text.endsWith("\n");
    this.#draw();
  }

  erase(): void {
    if (this.#isShown) this.#output.write(ERASE_LINE);
    this.#isShown = false;
  }

  #draw(): void {
    if (!this.#output.isTTY || this.#isMidLine) return;
    const bar = "█".repeat(Math.floor((CELLS * this.#done) / this.#total)).padEnd(CELLS, "░");
    this.#output.write(`${ERASE_LINE}${bar} ${this.#done}/${this.#total} games`);
    this.#isShown = true;
  }
}
