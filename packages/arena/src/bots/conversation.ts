import { setTimeout as delay } from "node:timers/promises";
import { plain } from "../words.ts";
import type { ProcessGroup } from "./process-group.ts";

/** Characters that a bot may write, on both streams together, from one question to the next. */
const MOST_OUTPUT = 1_000_000;
const MOST_LINES = 100;
/** Milliseconds that a bot gets to tidy up after its input has ended. */
const FAREWELL = 1000;

/** Lines to and from a program, within limits of size. */
export class Conversation {
  readonly #group: ProcessGroup;
  readonly #closed: Promise<void>;
  readonly #lines: string[] = [];
  #partLine = "";
  #output = 0;
  #lineCount = 0;
  #failure: string | undefined;
  #wake: (() => void) | undefined;

  constructor(group: ProcessGroup, print: (text: string) => void) {
    this.#group = group;
    const { leader } = group;
    // A program that stops reading is reported when it exits or runs out of time.
    leader.stdin.on("error", () => {});
    leader.stdout.setEncoding("utf8").on("data", (text) => this.#allow(text) && this.#hear(text));
    leader.stderr.setEncoding("utf8").on("data", (text) => this.#allow(text) && print(text));
    leader.on("error", (error) => this.fail(`could not be run (${error.message})`));
    this.#closed = new Promise((resolve) => {
      leader.on("close", (code, signal) => {
        this.fail(signal ? `was ended by ${signal}` : `exited with code ${code}`);
        resolve();
      });
    });
  }

  say(line: string): void {
    this.#output = 0;
    this.#lineCount = 0;
    this.#group.leader.stdin.write(`${line}\n`);
  }

  /** The next line, unless the program fails or `performance.now()` passes the deadline first. */
  async nextLine(deadline: number): Promise<string | undefined> {
    if (this.#lines.length === 0 && !this.#failure) await this.#listen(deadline);
    return this.#lines.shift();
  }

  /** Takes every line that has arrived, without waiting for more. */
  takeLines(): string[] {
    return this.#lines.splice(0);
  }

  /** Ends the program, and gives the first reason that there was to do so. */
  fail(reason: string): string {
    this.#failure ??= reason;
    this.#group.kill();
    this.#wake?.();
    return this.#failure;
  }

  /** Ends the program's input, and then the program, with all that it started. */
  async close(): Promise<void> {
    const { stdin, stdout, stderr } = this.#group.leader;
    stdin.end();
    await Promise.race([this.#closed, delay(FAREWELL, undefined, { ref: false })]);
    this.#group.kill();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    await this.#closed;
  }

  async #listen(deadline: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      // If it was we who were held up, the answer is waiting in the pipe: look there first.
      timer = setTimeout(() => setImmediate(resolve), Math.max(deadline - performance.now(), 0));
    });
    clearTimeout(timer);
  }

  #allow(text: string): boolean {
    this.#output += text.length;
    if (this.#output > MOST_OUTPUT) this.#flood(`more than ${MOST_OUTPUT / 1e6} MB in one move`);
    return !this.#failure;
  }

  #hear(text: string): void {
    const parts = text.split("\n");
    parts[0] = this.#partLine + parts[0];
    this.#partLine = parts.pop() ?? "";
    // Trimming also drops a carriage return, and a byte-order mark.
    const lines = parts.map((line) => line.trim()).filter(Boolean);
    this.#lineCount += lines.length;
    if (this.#lineCount > MOST_LINES) {
      this.#flood(`lines that were not asked for, such as ${plain(lines[0] ?? "")}`);
    } else if (this.#lines.push(...lines) > 0) {
      this.#wake?.();
    }
  }

  #flood(what: string): void {
    this.#lines.length = 0;
    this.fail(`flooded its output with ${what}`);
  }
}
