import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import which from "which";
import { isFile, isModulePath } from "../modules/loader.ts";
import { script } from "../scripts.ts";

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
      readonly env?: Readonly<Record<string, string>>;
    }
);

/**
 * Reads a bot as a person would name it: `autopilot`, `idle`, the path of a `.ts` or `.js`
 * module, or a program with any arguments. A `.py` file alone is run by `python3`.
 * @param options `alsoKnown` has names that the caller has dealt with, to list if this one is unknown.
 * @throws if there is no such bot.
 * @example entrant("python3 bots/dodger.py --careful")
 */
export function entrant(
  name: string,
  options: { readonly alsoKnown?: readonly string[] } = {},
): Entrant {
  const builtIn = BUILT_IN.find((known) => known === name);
  if (builtIn) return { name, builtIn };
  if (!isFile(name))
    return { name, command: commandLine(name, [...(options.alsoKnown ?? []), ...BUILT_IN]) };
  const path = resolve(name);
  if (isModulePath(name)) return { name, command: [process.execPath, script("module-host"), path] };
  if (/\.py$/i.test(name)) return { name, command: [installed("python3", name), path] };
  if (which.sync(path, { nothrow: true })) return { name, command: [path] };
  throw new Error(`cannot run ${name}: it is not executable, nor a .ts, .js or .py file`);
}

function commandLine(name: string, known: readonly string[]): string[] {
  if (existsSync(name)) throw new Error(`cannot run ${name}: it is a folder; name the bot's file`);
  const [program = "", ...words] = parseArgsStringToArgv(name);
  if (words.length > 0) return [installed(program, name), ...words];
  if (/[./\\]/.test(name)) throw new Error(`cannot run ${name}: no such file`);
  throw new Error(`unknown bot "${name}": expected ${known.join(", ")}, a file or a command`);
}

function installed(program: string, name: string): string {
  const path = which.sync(program, { nothrow: true });
  if (path) return path;
  const noFile = isFile(name) ? "" : "no such file, and ";
  throw new Error(`cannot run ${name}: ${noFile}${program} is not installed, or not on the PATH`);
}
