import { askBot, type Bot, type Input, type World } from "@cosmic/core";
import { messageOf, readInput, seesWorld } from "@cosmic/core/internal";
import type { GameSource } from "../modules/import-game.ts";
import { checkSeat } from "../rivals.ts";
import { plain } from "../words.ts";
import { builtInDriver, type Entrant, isBot } from "./entrant.ts";
import { checkedAction, type Faults, ForfeitError, LostMove, NO_FAULTS } from "./faults.ts";
import { Program } from "./program.ts";

const TIME_LIMIT = 5000;
const WORLD_REFUSED =
  "it asks to see the world, which holds the seed; allow that with --allow-world or allowWorld";

/** How a bot is seated. */
export interface SeatOptions {
  /** Defaults to 0. */
  readonly player?: number;
  /** Milliseconds for one move. Defaults to 5,000. */
  readonly timeLimit?: number;
  /** Takes what the bot prints. Defaults to writing it on stderr. */
  readonly print?: (text: string) => void;
  /** Lets a bot that has `sees: "world"` play. Otherwise such a bot forfeits. */
  readonly allowWorld?: boolean;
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
  readonly #bot: Program | Bot;
  /** The game's own autopilot is part of the game, so it is trusted with the world itself. */
  readonly #isBuiltIn: boolean;
  readonly #allowsWorld: boolean;
  #faults = NO_FAULTS;
  #hasStarted = false;
  #thinkingTime = 0;

  /**
   * Starts the bot's process, if it has one, so always {@link Seat.close} it. A `Bot` plays in
   * this thread, with no time limit.
   */
  constructor(entrant: Entrant | Bot, world: World, options: SeatOptions = {}) {
    const { player = 0, timeLimit = TIME_LIMIT, print = printOnStderr, game } = options;
    checkSeat(world, player);
    this.#world = world;
    this.#player = player;
    this.#isBuiltIn = "builtIn" in entrant;
    this.#allowsWorld = this.#isBuiltIn || !!options.allowWorld;
    if (isBot(entrant)) {
      this.#bot = entrant;
    } else if ("builtIn" in entrant) {
      this.#bot = { sees: "world", decide: builtInDriver(entrant.builtIn, world.game) };
    } else {
      const onStray = (line: string): void => {
        print(`${line}\n`);
        this.#countStray(line);
      };
      this.#bot = new Program(entrant, { game, timeLimit, print, onStray });
    }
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
    if (this.#hasStarted) return;
    const bot = this.#bot;
    try {
      if (bot instanceof Program) await bot.start(this.#world, this.#player);
      const wantsWorld = bot instanceof Program ? bot.seesWorld : seesWorld(bot);
      if (wantsWorld && !this.#allowsWorld) throw new Error(WORLD_REFUSED);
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
    const bot = this.#bot;
    const began = performance.now();
    try {
      return await (bot instanceof Program
        ? bot.decide(this.#world, this.#player)
        : this.#call(bot));
    } catch (error) {
      if (error instanceof LostMove) return this.#loseMove(error.message);
      throw error instanceof ForfeitError ? this.#forfeit(this.#placed(error.message)) : error;
    } finally {
      this.#thinkingTime += performance.now() - began;
    }
  }

  /** Ends the bot's process, and any that it started. */
  async close(): Promise<void> {
    if (this.#bot instanceof Program) await this.#bot.close();
  }

  async #call(bot: Bot): Promise<Input> {
    // As in a process of its own, a bot may step its world without harm to the game.
    const world = seesWorld(bot) && !this.#isBuiltIn ? this.#world.clone() : this.#world;
    try {
      return readInput(world.game.controls, checkedAction(await askBot(bot, world, this.#player)));
    } catch (error) {
      throw new LostMove(messageOf(error));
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
