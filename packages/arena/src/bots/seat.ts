import { type Input, readInput, type World } from "@cosmic/core";
import { checkSeat } from "../rivals.ts";
import { messageOf, plain } from "../words.ts";
import { Conversation } from "./conversation.ts";
import type { Entrant } from "./entrant.ts";
import { type Faults, ForfeitError, LostMove } from "./faults.ts";
import { ProcessGroup } from "./process-group.ts";
import { moveLine, readAnswer, readMove, startLine } from "./protocol.ts";

const TIME_LIMIT = 5000;
/** Milliseconds more for the first answer, which waits on an interpreter and its imports. */
const TIME_TO_START = 15_000;

/** How a bot is seated. */
export interface SeatOptions {
  /** Defaults to 0. */
  readonly player?: number;
  /** Milliseconds for one move. Defaults to 5,000. */
  readonly timeLimit?: number;
  /** Takes what the bot prints. Defaults to writing it on stderr. */
  readonly print?: (text: string) => void;
}

/**
 * A bot in one seat of one game, held to the arena's rules on faults.
 * @example
 * const seat = new Seat(entrant("bots/dodger.ts"), world);
 * try {
 *   while (!world.ending) world.step(await seat.decide());
 * } finally {
 *   await seat.close();
 * }
 */
export class Seat {
  readonly #entrant: Entrant;
  readonly #world: World;
  readonly #player: number;
  readonly #timeLimit: number;
  readonly #conversation: Conversation | undefined;
  #faults: Faults = { lostMoves: 0, firstLostMove: null, forfeit: null };
  #hasStarted = false;
  #thinkingTime = 0;

  /** Starts the bot's process, if it has one, so always {@link Seat.close} it. */
  constructor(entrant: Entrant, world: World, options: SeatOptions = {}) {
    const { player = 0, timeLimit = TIME_LIMIT, print = printOnStderr } = options;
    checkSeat(world, player);
    this.#entrant = entrant;
    this.#world = world;
    this.#player = player;
    this.#timeLimit = timeLimit;
    if ("command" in entrant) {
      this.#conversation = new Conversation(new ProcessGroup(entrant.command, entrant.env), print);
    } else if (entrant.builtIn === "autopilot" && !world.game.autopilot) {
      throw new Error(`${world.game.name} has no autopilot`);
    }
  }

  get faults(): Faults {
    return this.#faults;
  }

  /** Milliseconds spent waiting for moves, not counting the bot's start. */
  get thinkingTime(): number {
    return this.#thinkingTime;
  }

  /**
   * Waits until the bot is ready, which its first move would otherwise do.
   * @throws {@link ForfeitError} if it cannot start.
   */
  async start(): Promise<void> {
    if (this.#faults.forfeit) throw new ForfeitError(this.#faults.forfeit);
    if (this.#hasStarted || !this.#conversation) return;
    const greeting = startLine(this.#world, this.#player);
    try {
      readAnswer(await this.#conversation.ask(greeting, this.#timeLimit + TIME_TO_START));
    } catch (error) {
      throw this.#forfeit(`could not start: ${messageOf(error)}`);
    }
    this.#hasStarted = true;
  }

  /**
   * The bot's next input, or no input if it throws or answers nonsense.
   * @throws {@link ForfeitError} if it fails to start, hangs, exits or floods its output.
   */
  async decide(): Promise<Input> {
    await this.start();
    const move = `move ${this.#world.steps + 1}`;
    try {
      return await (this.#conversation ? this.#ask(this.#conversation) : this.#think());
    } catch (error) {
      if (error instanceof LostMove) return this.#loseMove(plain(`${move}: ${error.message}`));
      throw error instanceof ForfeitError ? this.#forfeit(`${move}: ${error.message}`) : error;
    }
  }

  /** Ends the bot's process, and any that it started. */
  async close(): Promise<void> {
    await this.#conversation?.close();
  }

  async #ask(conversation: Conversation): Promise<Input> {
    const world = this.#world;
    const question = moveLine(world, this.#player);
    return readMove(await this.#timed(() => conversation.ask(question, this.#timeLimit)), world);
  }

  #think(): Promise<Input> {
    const { game } = this.#world;
    const isIdle = "builtIn" in this.#entrant && this.#entrant.builtIn === "idle";
    return this.#timed(() => {
      try {
        return isIdle ? {} : readInput(game.controls, game.autopilot?.(this.#world, this.#player));
      } catch (error) {
        throw new LostMove(messageOf(error));
      }
    });
  }

  async #timed<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.#thinkingTime += performance.now() - began;
    }
  }

  #forfeit(reason: string): ForfeitError {
    this.#faults = { ...this.#faults, forfeit: plain(reason) };
    return new ForfeitError(plain(reason));
  }

  #loseMove(message: string): Input {
    const { lostMoves, firstLostMove } = this.#faults;
    this.#faults = {
      lostMoves: lostMoves + 1,
      firstLostMove: firstLostMove ?? message,
      forfeit: null,
    };
    return {};
  }
}

function printOnStderr(text: string): void {
  process.stderr.write(text);
}
