import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Autopilot, Bot, Game } from "@cosmic/core";
import which from "which";
import { isFile, isModulePath } from "../modules/paths.ts";
import { script } from "../scripts.ts";
import { findPython, splitCommand } from "./command-line.ts";

const BUILT_IN = ["autopilot", "idle"] as const;

/** A bot and the way to start it, as plain data that can be sent to a worker thread. */
export type Entrant = {
  /** Its identifier on a leaderboard. */
  readonly name: string;
} & (
  | { readonly builtIn: (typeof BUILT_IN)[number] }
  | {
      /** A program that speaks the JSON-lines protocol, then its arguments. No shell is used. */
      readonly command: readonly string[];
      /** Variables to add to the program's environment. */
      readonly env?: Readonly<Record<string, string>>;
      /** The module that the program imports, if it is one that uses `serveBot` and `importBot`. */
      readonly module?: string;
    }
);

export type ProgramEntrant = Extract<Entrant, { command: unknown }>;

/**
 * Reads a bot as a person would name it: `autopilot`, `idle`, the path of a `.ts` or `.js`
 * module, or a program with any arguments. A `.py` file alone is run by Python 3.
 * @param options `alsoKnown` has names that the caller has dealt with, to list if this one is unknown.
 * @throws if there is no such bot.
 * @example entrant("python3 bots/dodger.py --careful")
 */
export function entrant(
  name: string,
  options: { readonly alsoKnown?: readonly string[] } = {},
): Entrant {
  if (isFile(name) && !BUILT_IN.some((known) => known === name)) return fileEntrant(name);
  const builtIn = BUILT_IN.find((known) => known === name.trim().toLowerCase());
  if (builtIn) return { name, builtIn };
  if (existsSync(name)) throw new Error(`cannot run ${name}: it is a folder; name the bot's file`);
  const [program = "", ...words] = splitCommand(name);
  if (words.length > 0) return { name, command: [installed(program, name), ...words] };
  if (isFile(program)) return { ...fileEntrant(program), name };
  if (/[./\\]/.test(name)) throw new Error(`cannot run ${name}: no such file`);
  const known = [...(options.alsoKnown ?? []), ...BUILT_IN].join(", ");
  throw new Error(`unknown bot "${name}": expected ${known}, a file or a command`);
}

/** Whether a bot was given as itself, and so plays in the calling thread. */
export function isBot(bot: Entrant | Bot): bot is Bot {
  return typeof bot === "function" || "decide" in bot;
}

/** The function behind `autopilot` or `idle`. */
export function builtInDriver(name: (typeof BUILT_IN)[number], game: Game): Autopilot {
  if (name === "idle") return () => ({});
  if (game.autopilot) return game.autopilot.bind(game);
  throw new Error(`${game.name} has no autopilot`);
}

function fileEntrant(name: string): Entrant {
  const path = resolve(name);
  if (isModulePath(name)) {
    return { name, command: [process.execPath, script("module-host"), path], module: path };
  }
  if (/\.py$/i.test(name))
    return { name, command: [findPython() ?? installed("python3", name), path] };
  if (which.sync(path, { nothrow: true })) return { name, command: [path] };
  throw new Error(`cannot run ${name}: it is not executable, nor a .ts, .js or .py file`);
}

function installed(program: string, name: string): string {
  const path = which.sync(program, { nothrow: true });
  if (path) return path;
  const noFile = isFile(name) ? "" : "no such file, and ";
  throw new Error(`cannot run ${name}: ${noFile}${program} is not installed, or not on the PATH`);
}
