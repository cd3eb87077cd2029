import type { GameSource } from "@cosmic/arena";
import type { Game } from "@cosmic/core";
import { shipped } from "../shipped.ts";

const GAMES = new Map<string, () => Promise<{ default: Game }>>([
  ["asteroids", () => import("@cosmic/asteroids")],
  ["cosmic-warrior", () => import("@cosmic/warrior")],
  ["ion-puzzler", () => import("@cosmic/ion-puzzler")],
  ["lunar-lander", () => import("@cosmic/lunar-lander")],
]);

/** What a command's GAME may be. */
export const GAME_HELP = `${[...GAMES.keys()].join(", ")}, or the path of a game's .ts or .js module`;

/** One of the games that come with the command. No name can make this load anything else. */
export async function bundledGame(name: string): Promise<Game | undefined> {
  return (await GAMES.get(name)?.())?.default;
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
  if (GAMES.has(name)) return { url: shipped("games.js").href, name };
  if (/\.[cm]?[jt]s$/.test(name)) return nameOrPath;
  throw new Error(`unknown game "${nameOrPath}": expected ${GAME_HELP}`);
}
