import type { Input, World } from "@cosmic/core";
import { assignGame } from "../modules/assigned-game.ts";
import { compileFor } from "../modules/compiler.ts";
import type { GameSource } from "../modules/import-game.ts";
import { AnswerReader } from "./answer-reader.ts";
import { Conversation } from "./conversation.ts";
import type { ProgramEntrant } from "./entrant.ts";
import { ProcessGroup } from "./process-group.ts";
import { moveLine, readAnswer, readMove, startLine, worldLine } from "./protocol.ts";

/** Milliseconds more for the first answer, which waits on an interpreter and its imports. */
const TIME_TO_START = 15_000;

interface ProgramOptions {
  readonly game: GameSource | undefined;
  readonly timeLimit: number;
  print(text: string): void;
  onStray(line: string): void;
  /** Takes the milliseconds of each move. */
  onThought(time: number): void;
}

/** A bot in a process of its own, for one game. */
export class Program {
  readonly #conversation: Conversation;
  readonly #reader: AnswerReader;
  readonly #options: ProgramOptions;
  #wantsWorld = false;

  constructor({ command, env, module }: ProgramEntrant, options: ProgramOptions) {
    const isModule = module !== undefined;
    const assigned = isModule ? assignGame(options.game) : {};
    const group = new ProcessGroup(command, { ...env, ...assigned }, isModule);
    const { leader } = group;
    if (isModule) {
      compileFor({
        // The callback swallows the error of writing to a bot that has gone.
        send: (message) => leader.send(message, () => {}),
        listen: (listener) => leader.on("message", (message) => listener(message as never)),
      });
    }
    this.#conversation = new Conversation(group, options.print);
    this.#reader = new AnswerReader(this.#conversation, options.onStray);
    this.#options = options;
  }

  async start(world: World, player: number): Promise<void> {
    const timeLimit = this.#options.timeLimit + TIME_TO_START;
    const answer = readAnswer(await this.#reader.greet(startLine(world, player), timeLimit));
    this.#wantsWorld = answer.wants === "world";
  }

  async decide(world: World, player: number): Promise<Input> {
    const { timeLimit, onThought } = this.#options;
    const question = this.#wantsWorld ? worldLine(world) : moveLine(world, player);
    const began = performance.now();
    const { line, time } = await this.#reader.ask(question, timeLimit).catch((error) => {
      onThought(performance.now() - began);
      throw error;
    });
    onThought(time);
    return readMove(line, world);
  }

  async close(): Promise<void> {
    await this.#conversation.close();
    this.#reader.finish();
  }
}
