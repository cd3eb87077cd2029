import type { Conversation } from "./conversation.ts";
import { ForfeitError } from "./faults.ts";
import { formOf, isPlainAnswer, parseObject, resemblesAnswer } from "./protocol.ts";

/** Milliseconds. A bot that prints its chosen move has stopped thinking, and answers at once. */
const AFTER_THINKING = 1000;
/** The form of an answer that was written before its question was sent. */
const EARLY = "early";

/** A line, and the milliseconds that it took to come. */
export interface Answer {
  readonly line: string;
  readonly time: number;
}

/**
 * Tells a program's answers from whatever else it prints. Protocol 1 does not number them, so a
 * doubtful line is judged by what follows: it was a stray if a proper answer comes in time, and
 * otherwise it was the answer. Later lines of that form are then taken without the wait.
 */
export class AnswerReader {
  readonly #conversation: Conversation;
  readonly #onStray: (line: string) => void;
  readonly #answerForms = new Set<string>();
  /** Lines like answers that came before their question. */
  #early: string[] = [];
  #greeting: string | undefined;

  constructor(conversation: Conversation, onStray: (line: string) => void) {
    this.#conversation = conversation;
    this.#onStray = onStray;
  }

  /** The answer to `start`, which may be any object. */
  async greet(question: string, timeLimit: number): Promise<string> {
    this.#conversation.say(question);
    const answer = await this.#await(timeLimit, (line) => !!parseObject(line));
    this.#greeting = (answer ?? this.#giveUp(timeLimit)).line;
    return this.#greeting;
  }

  /** @throws {@link ForfeitError} if the program hangs, exits or floods. */
  async ask(question: string, timeLimit: number): Promise<Answer> {
    for (const line of this.#conversation.takeLines()) {
      if (isPlainAnswer(line)) this.#early.push(line);
      else this.#stray(line);
    }
    this.#conversation.say(question);
    const runsAhead = this.#answerForms.has(EARLY) && this.#early.length > 0;
    const answer = runsAhead ? undefined : await this.#await(timeLimit, isPlainAnswer);
    if (answer) for (const line of this.#early.splice(0)) this.#stray(line);
    const result = answer ?? this.#takeEarly() ?? this.#giveUp(timeLimit);
    this.#greeting = undefined;
    return result;
  }

  /** Reports what is left once the program has ended, such as one answer too many. */
  finish(): void {
    const left = [...this.#early.splice(0), ...this.#conversation.takeLines()];
    if (!this.#answerForms.has(EARLY)) for (const line of left) this.#stray(line);
  }

  async #await(timeLimit: number, isSure: (line: string) => boolean): Promise<Answer | undefined> {
    const began = performance.now();
    let doubtful: Answer | undefined;
    for (let deadline = began + timeLimit; ; ) {
      const line = await this.#conversation.nextLine(deadline);
      if (line === undefined) break;
      if (doubtful) this.#stray(doubtful.line);
      doubtful = { line, time: performance.now() - began };
      if (isSure(line) || this.#answerForms.has(formOf(line))) return doubtful;
      const patience = resemblesAnswer(line) ? doubtful.time + AFTER_THINKING : timeLimit;
      deadline = began + Math.min(patience, timeLimit);
    }
    if (doubtful) this.#answerForms.add(formOf(doubtful.line));
    return doubtful;
  }

  #takeEarly(): Answer | undefined {
    const line = this.#early.shift();
    if (line === undefined) return undefined;
    this.#answerForms.add(EARLY);
    return { line, time: 0 };
  }

  #stray(line: string): void {
    // A bare {} just after the greeting shows that the object taken for the greeting was the stray.
    this.#onStray(line === "{}" ? (this.#greeting ?? line) : line);
  }

  #giveUp(timeLimit: number): never {
    throw new ForfeitError(this.#conversation.fail(`gave no answer within ${timeLimit} ms`));
  }
}
