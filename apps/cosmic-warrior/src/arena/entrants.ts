import { resolve } from "node:path";
import { type Entrant, entrant, Seat, type SeatOptions } from "@cosmic/arena";
import type { WarriorWorld } from "../observation/state-of.ts";
import { shipped } from "../shipped.ts";
import { asBot, BUILT_IN_NAMES, builtInPlayer } from "./built-in.ts";

/** Bots that walk through a set of strings must do so in the same order in every game. */
const PYTHON_ENV = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

/**
 * Like the arena's `entrant`, but it also knows `greedy` and `champion`, and takes a module or a
 * `.py` file in the course's form.
 * @throws if there is no such bot.
 * @example warriorEntrant("ada/player.py")
 */
export function warriorEntrant(name: string): Entrant {
  const host = [process.execPath, shipped("dist/bot-host.js")];
  if (builtInPlayer(name)) return { name, command: [...host, name] };
  const general = entrant(name, { alsoKnown: BUILT_IN_NAMES });
  if (!("command" in general)) return general;
  if (general.module) return { ...general, command: [...host, general.module] };
  const [python = "", script = ""] = general.command;
  // A command line, such as "python3 bot.py", is a program that speaks the protocol itself.
  if (script !== resolve(name)) return general;
  return { name, command: [python, shipped("python/adapter.py"), script], env: PYTHON_ENV };
}

/** Seats the bot that {@link warriorEntrant} would name. A built-in one needs no process. */
export function warriorSeat(name: string, world: WarriorWorld, options?: SeatOptions): Seat {
  const player = builtInPlayer(name);
  return new Seat(player ? asBot(player) : warriorEntrant(name), world, options);
}
