import type { Input, World } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import type { GameSource } from "../modules/import-game.ts";
import { checkSeat } from "../rivals.ts";
import { messageOf, plain } from "../words.ts";
import { type AsyncAutopilot, type Entrant, functionOf, idle } from "./entrant.ts";
import { type Faults, ForfeitError, LostMove, NO_FAULTS } from "./faults.ts";
import { Program } from "./program.ts";

const TIME_LIMIT = 5000;

/** How a bot is seated. */
export interface SeatOptions {
  /** Defaults to 0. */
  readonly player?: number;
  /** Milliseconds for one move. Defaults to 5,000. */
  readonly timeLimit?: number;
  /** Takes what the bot prints. Defaults to writing it on stderr. */
  readonly print?: (text: string) => void;
  /** Where the game is defined, which a module's process must know to be handed the world. */
  readonly game?: GameSource;
}

/**
 * A bot in one seat of one game, held to the arena's rules on faults.
 * @example
 * const seat = new Seat(entrant("bots/dodger.ts"), world, { game: "src/game.ts" });
 * try {
 *   while (!world.ending) world.step(await seat.decide());
 * } finally {
 *   await seat.close();
 * }
 */
export class Seat {
  readonly #world: World;
  readonly #player: number;
  readonly #bot: Program | AsyncAutopilot;
  #faults = NO_FAULTS;
  #hasStarted = false;
  #thinkingTime = 0;

  /**
   * Starts the bot's process, if it has one, so always {@link Seat.close} it. A function plays in
   * this thread, with no time limit.
   */
  constructor(entrant: Entrant | AsyncAutopilot, world: World, options: SeatOptions = {}) {
    const { player = 0, timeLimit = TIME_LIMIT, print = printOnStderr, game } = options;
    checkSeat(world, player);
    this.#world = world;
    this.#player = player;
    this.#bot =
      "command" in entrant
        ? new Program(entrant, {
            game,
            timeLimit,
            print,
            onStray: (line) => {
              print(`${line}\n`);
              this.#countStray(line);
            },
            onThought: (time) => {
              this.#thinkingTime += time;
            },
          })
        : functionOf(entrant, world.game);
  }

  /** What the bot has done wrong so far. */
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
    if (this.#hasStarted || !(this.#bot instanceof Program)) return;
    await this.#bot.start(this.#world, this.#player).catch((error) => {
      throw this.#forfeit(`could not start: ${messageOf(error)}`);
    });
    this.#hasStarted = true;
  }

  /**
   * The bot's next input, or no input if it throws or answers nonsense.
   * @throws {@link ForfeitError} if it fails to start, hangs, exits or floods its output.
   */
  async decide(): Promise<Input> {
    await this.start();
    const bot = this.#bot;
    try {
      return await (bot instanceof Program
        ? bot.decide(this.#world, this.#player)
        : this.#call(bot));
    } catch (error) {
      if (error instanceof LostMove) return this.#loseMove(error.message);
      throw error instanceof ForfeitError ? this.#forfeit(this.#placed(error.message)) : error;
    }
  }

  /** Ends the bot's process, and any that it started. */
  async close(): Promise<void> {
    if (this.#bot instanceof Program) await this.#bot.close();
  }

  async #call(bot: AsyncAutopilot): Promise<Input> {
    if (bot === idle) return {};
    const began = performance.now();
    try {
      return readInput(this.#world.game.controls, await bot(this.#world, this.#player));
    } catch (error) {
      throw new LostMove(messageOf(error));
    } finally {
      this.#thinkingTime += performance.now() - began;
    }
  }

  #placed(message: string): string {
    return plain(`move ${this.#world.steps + 1}: ${message}`);
  }

  #forfeit(reason: string): ForfeitError {
    this.#faults = { ...this.#faults, forfeit: plain(reason) };
    return new ForfeitError(plain(reason));
  }

  #loseMove(message: string): Input {
    const { lostMoves, firstLostMove } = this.#faults;
    const first = firstLostMove ?? this.#placed(message);
    this.#faults = { ...this.#faults, lostMoves: lostMoves + 1, firstLostMove: first };
    return {};
  }

  #countStray(line: string): void {
    const { strayLines = 0, firstStrayLine = this.#placed(line) } = this.#faults;
    this.#faults = { ...this.#faults, strayLines: strayLines + 1, firstStrayLine };
  }
}

function printOnStderr(text: string): void {
  process.stderr.write(text);
}
