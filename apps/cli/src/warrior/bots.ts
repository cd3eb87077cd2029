import { ForfeitError, Seat } from "@cosmic/arena";
import type { Input, World } from "@cosmic/core";
import { ask, flagsOf, sightOf } from "@cosmic/warrior";
import { oneLine } from "../console/errors.ts";
import { warriorEntrant } from "./entrants.ts";
import { PLAYERS } from "./players.ts";

/** A bot in one seat of one game. */
export interface SeatedBot {
  /** Its next input. Rejects if it forfeits the game. */
  decide(): Promise<Input>;
  /** Ends its process, and reports any moves that it lost. */
  close(): Promise<void>;
}

/** Seats the bot that `--bot` names. Only one that is not built in needs a process of its own. */
export async function seatBot(
  name: string,
  world: World,
  player = 0,
  timeLimit?: number,
): Promise<SeatedBot> {
  const builtIn = PLAYERS.get(name)?.();
  if (builtIn) {
    return {
      decide: async () => ({ ...flagsOf(ask(builtIn, sightOf(world, player))) }),
      close: async () => {},
    };
  }
  const seat = new Seat(warriorEntrant(name), world, { player, timeLimit });
  await seat.start().catch(async (error) => {
    await seat.close();
    throw new Error(`${name} ${error.message}`, { cause: error });
  });
  return {
    decide: () =>
      seat.decide().catch((cause) => {
        if (!(cause instanceof ForfeitError)) throw cause;
        throw new Error(`${name} forfeited the game on ${cause.message}`, { cause });
      }),
    async close() {
      await seat.close();
      const { lostMoves, firstLostMove } = seat.faults;
      if (lostMoves === 0) return;
      const moves = lostMoves === 1 ? "1 move" : `${lostMoves} moves`;
      process.stderr.write(`${oneLine(name)} lost ${moves}; first on ${firstLostMove}\n`);
    },
  };
}
