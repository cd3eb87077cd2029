import { ForfeitError, type Seat, type SeatOptions } from "@cosmic/arena";
import type { Input } from "@cosmic/core";
import type { WarriorWorld } from "@cosmic/warrior";
import { warriorSeat } from "@cosmic/warrior/arena";
import { oneLine } from "../console/errors.ts";

/** The seats that `--bot` and `--rival` fill. Each fault is told under its bot's name. */
export class Seats {
  readonly #names: readonly (string | undefined)[];
  readonly #seats: Seat[] = [];

  constructor(names: readonly (string | undefined)[]) {
    this.#names = names;
  }

  async start(world: WarriorWorld, { timeLimit, allowWorld }: SeatOptions): Promise<void> {
    for (const [player, name] of this.#names.entries()) {
      if (name === undefined) continue;
      const seat = warriorSeat(name, world, { player, timeLimit, allowWorld });
      this.#seats[player] = seat;
      await seat.start().catch((cause) => {
        throw new Error(`${name} ${cause.message}`, { cause });
      });
    }
  }

  /** Rejects if the bot forfeits the game. */
  async decide(player: number): Promise<Input> {
    try {
      return (await this.#seats[player]?.decide()) ?? {};
    } catch (cause) {
      if (!(cause instanceof ForfeitError)) throw cause;
      throw new Error(`${this.#names[player]} forfeited the game on ${cause.message}`, { cause });
    }
  }

  /** Ends the bots' processes, and reports the faults that did not end the game. */
  async close(): Promise<void> {
    await Promise.all(this.#seats.map((seat) => seat.close()));
    this.#seats.forEach(({ faults }, player) => {
      const tell = (verb: string, count: number, noun: string, first?: string | null): void => {
        const what = `${verb} ${count} ${noun}${count === 1 ? "" : "s"}; first on ${first}`;
        if (count > 0) process.stderr.write(`${oneLine(`${this.#names[player]} ${what}`)}\n`);
      };
      tell("lost", faults.lostMoves, "move", faults.firstLostMove);
      tell("printed", faults.strayLines ?? 0, "stray line", faults.firstStrayLine);
    });
  }
}
