import { setTimeout as delay } from "node:timers/promises";
import { plain } from "../words.ts";
import { ForfeitError } from "./faults.ts";
import type { ProcessGroup } from "./process-group.ts";

/** Characters that a bot may write, on both streams together, from one question to the next. */
const MOST_OUTPUT = 1_000_000;
const MOST_UNASKED_LINES = 100;
/** Milliseconds that a bot gets to tidy up after its input has ended. */
const FAREWELL = 1000;

/** Questions to a program and its answers, a line each, within limits of time and size. */
export class Conversation {
  readonly #group: ProcessGroup;
  readonly #closed: Promise<void>;
  readonly #lines: string[] = [];
  #partLine = "";
  #output = 0;
  #failure: string | undefined;
  #wake: (() => void) | undefined;

  constructor(group: ProcessGroup, print: (text: string) => void) {
    this.#group = group;
    const { leader } = group;
    // A program that stops reading is reported when it exits or runs out of time.
    leader.stdin.on("error", () => {});
    leader.stdout.setEncoding("utf8").on("data", (text) => this.#allow(text) && this.#hear(text));
    leader.stderr.setEncoding("utf8").on("data", (text) => this.#allow(text) && print(text));
    leader.on("error", (error) => this.#fail(`could not be run (${error.message})`));
    this.#closed = new Promise((resolve) => {
      leader.on("close", (code, signal) => {
        this.#fail(signal ? `was ended by ${signal}` : `exited with code ${code}`);
        resolve();
      });
    });
  }

  /** @throws {@link ForfeitError} if the program hangs, exits or floods. */
  async ask(question: string, timeLimit: number): Promise<string> {
    this.#output = 0;
    this.#group.leader.stdin.write(`${question}\n`);
    if (this.#lines.length === 0 && !this.#failure) await this.#listen(timeLimit);
    const line = this.#lines.shift();
    if (line !== undefined) return line;
    this.#fail(`gave no answer within ${timeLimit} ms`);
    throw new ForfeitError(this.#failure);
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

  async #listen(timeLimit: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      // If it was we who were held up, the answer is waiting in the pipe: look there first.
      timer = setTimeout(() => setImmediate(resolve), timeLimit);
    });
    clearTimeout(timer);
  }

  #allow(text: string): boolean {
    this.#output += text.length;
    if (this.#output > MOST_OUTPUT) this.#flood(`more than ${MOST_OUTPUT / 1e6} MB in one move`);
    return !this.#failure;
  }

  #hear(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#partLine + lines[0];
    this.#partLine = lines.pop() ?? "";
    this.#lines.push(...lines.filter((line) => line.trim()));
    if (this.#lines.length > MOST_UNASKED_LINES) {
      this.#flood(`lines that were not asked for, such as ${plain(this.#lines[0] ?? "")}`);
    }
    if (this.#lines.length > 0) this.#wake?.();
  }

  #flood(what: string): void {
    this.#lines.length = 0;
    this.#fail(`flooded its output with ${what}`);
  }

  #fail(reason: string): void {
    this.#failure ??= reason;
    this.#group.kill();
    this.#wake?.();
  }
}
