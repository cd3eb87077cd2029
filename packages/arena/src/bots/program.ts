import type { Input, World } from "@cosmic/core";
import { GAME_VARIABLE } from "../modules/assigned-game.ts";
import { compileFor } from "../modules/compiler.ts";
import type { GameSource } from "../modules/import-game.ts";
import { Conversation } from "./conversation.ts";
import type { ProgramEntrant } from "./entrant.ts";
import { ForfeitError } from "./faults.ts";
import { ProcessGroup } from "./process-group.ts";
import {
  type Answer,
  checkAnswer,
  moveQuestion,
  parseAnswer,
  type Question,
  readMove,
  startQuestion,
} from "./protocol.ts";

/** Milliseconds more for the first answer, which waits on an interpreter and its imports. */
const TIME_TO_START = 15_000;

interface ProgramOptions {
  readonly game: GameSource | undefined;
  readonly timeLimit: number;
  print(text: string): void;
  onStray(line: string): void;
}

/** A bot in a process of its own, for one game. */
export class Program {
  /** Whether it asked for the world when it started. */
  seesWorld = false;
  readonly #conversation: Conversation;
  readonly #options: ProgramOptions;

  constructor({ command, env, module }: ProgramEntrant, options: ProgramOptions) {
    const isModule = module !== undefined;
    const assigned = isModule && { [GAME_VARIABLE]: JSON.stringify(options.game ?? null) };
    const group = new ProcessGroup(command, { ...env, ...assigned }, isModule);
    // The callback swallows the error of writing to a bot that has gone.
    if (isModule) compileFor(group.leader, (message) => group.leader.send(message, () => {}));
    this.#conversation = new Conversation(group, options.print);
    this.#options = options;
  }

  async start(world: World, player: number): Promise<void> {
    const timeLimit = this.#options.timeLimit + TIME_TO_START;
    const answer = await this.#ask(startQuestion(world, player), timeLimit);
    checkAnswer(answer);
    this.seesWorld = answer.sees === "world";
  }

  async decide(world: World, player: number): Promise<Input> {
    const question = moveQuestion(world, player, this.seesWorld);
    return readMove(await this.#ask(question, this.#options.timeLimit), world);
  }

  async close(): Promise<void> {
    await this.#conversation.close();
    for (const line of this.#conversation.takeLines()) this.#options.onStray(line);
  }

  /** @throws {@link ForfeitError} if the program hangs, exits or floods. */
  async #ask(question: Question, timeLimit: number): Promise<Answer> {
    const deadline = performance.now() + timeLimit;
    this.#conversation.say(question.line);
    let hint = "";
    for (;;) {
      const line = await this.#conversation.nextLine(deadline);
      if (line === undefined) break;
      const answer = parseAnswer(line);
      if (answer && question.isAnsweredBy(answer)) return answer;
      this.#options.onStray(line);
      hint = `; expected ${question.expected}, found ${line}`;
    }
    throw new ForfeitError(this.#conversation.fail(`gave no answer within ${timeLimit} ms`) + hint);
  }
}
