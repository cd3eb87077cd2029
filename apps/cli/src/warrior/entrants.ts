import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Entrant, entrant } from "@cosmic/arena";
import { shipped } from "../shipped.ts";
import { PLAYERS } from "./players.ts";

/** Bots that walk through a set of strings must do so in the same order in every game. */
const PYTHON_ENV = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

/** Reads `--bot` for Cosmic Warrior, whose modules and .py files have the assignment's form. */
export function warriorEntrant(name: string): Entrant {
  const host = [process.execPath, fileURLToPath(shipped("player-host.js"))];
  if (PLAYERS.has(name)) return { name, command: [...host, name] };
  const general = entrant(name, { alsoKnown: [...PLAYERS.keys()] });
  if (!("command" in general) || !existsSync(name)) return general;
  if (/\.[cm]?[jt]s$/i.test(name)) return { name, command: [...host, resolve(name)] };
  if (!/\.py$/i.test(name)) return general;
  const [python = ""] = general.command;
  const adapter = fileURLToPath(shipped("python/adapter.py"));
  return { name, command: [python, adapter, resolve(name)], env: PYTHON_ENV };
}
