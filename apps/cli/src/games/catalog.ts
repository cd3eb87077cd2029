import { fileURLToPath } from "node:url";
import type { Entrant, GameSource } from "@cosmic/arena";
import type { Game } from "@cosmic/core";
import type { Files } from "../files/guard.ts";
import { shipped } from "../shipped.ts";

const GAMES = new Map<string, () => Promise<{ default: Game }>>([
  ["asteroids", () => import("@cosmic/asteroids")],
  ["cosmic-warrior", () => import("@cosmic/warrior")],
  ["crater-rally", () => import("@cosmic/crater-rally")],
  ["ion-puzzler", () => import("@cosmic/ion-puzzler")],
  ["last-lantern", () => import("@cosmic/last-lantern")],
  ["lunar-lander", () => import("@cosmic/lunar-lander")],
  ["moon-caves", () => import("@cosmic/moon-caves")],
]);

/** The games whose files carry another name than their title. */
const STORED_NAMES = new Map([["last-lantern", "survivors"]]);

type BotReader = (name: string) => Entrant;

/** The games that have bots of their own kind, and how each reads `--bot`. */
const BOT_READERS = new Map<string, () => Promise<BotReader>>([
  ["cosmic-warrior", async () => (await import("@cosmic/warrior/arena")).warriorEntrant],
]);

/** What a command's GAME may be. */
export const GAME_HELP = `${[...GAMES.keys()].join(", ")}, or the path of a game's .ts or .js module`;

/** One of the games that come with the command. No name can make this load anything else. */
export async function bundledGame(name: string): Promise<Game | undefined> {
  const [title = name] = [...STORED_NAMES].find(([, stored]) => stored === name) ?? [];
  return (await GAMES.get(title)?.())?.default;
}

/** The game that the user has named, or whose module they have given. */
export async function findGame(nameOrPath: string): Promise<Game> {
  const game = await bundledGame(nameOrPath.toLowerCase());
  if (game) return game;
  const source = sourceOf(nameOrPath);
  return (await import("@cosmic/arena")).importGame(source);
}

/** Where a worker thread can find the same game. */
export function sourceOf(nameOrPath: string): GameSource {
  const name = nameOrPath.toLowerCase();
  if (GAMES.has(name)) {
    const url =
      name === "cosmic-warrior"
        ? import.meta.resolve("@cosmic/warrior")
        : shipped(`games/${name}.js`).href;
    return { url, name: STORED_NAMES.get(name) ?? name };
  }
  if (/\.[cm]?[jt]s$/.test(name)) return nameOrPath;
  throw new Error(`unknown game "${nameOrPath}": expected ${GAME_HELP}`);
}

/** How `--bot` is read for a game. */
export async function botReaderOf(nameOrPath: string): Promise<BotReader> {
  return BOT_READERS.get(nameOrPath.toLowerCase())?.() ?? (await import("@cosmic/arena")).entrant;
}

/** The files that a game is made of, which no output may replace. */
export function filesOf(nameOrPath: string, game: Game): Files {
  const source = sourceOf(nameOrPath);
  const urls = (game.assets ?? []).map((asset) => String(Object(asset).url));
  return {
    module: typeof source === "string" ? source : undefined,
    "game's file": urls.filter((url) => url.startsWith("file:")).map((url) => fileURLToPath(url)),
  };
}
