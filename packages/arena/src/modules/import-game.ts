import type { Game } from "@cosmic/core";
import { importModule } from "./import-module.ts";

/**
 * Where a game is defined: the path of a `.ts` or `.js` module, or else the URL of a built module,
 * which is imported as it stands, and the name of one of the games that it exports.
 */
export type GameSource = string | { readonly url: string; readonly name: string };

/**
 * Imports a module's game: its default export, or else the only game that it exports. Whatever
 * runs under Vite and vitest runs here.
 * @example const game = await importGame("src/game.ts");
 */
export async function importGame(source: GameSource): Promise<Game> {
  if (typeof source === "string") return onlyGame(source, await importSource(source));
  const games = Object.values(await import(source.url)).filter(isGame);
  const game = games.find(({ name }) => name === source.name);
  if (!game) throw new Error(`${source.url} exports no game named ${source.name}`);
  return game;
}

function importSource(path: string): Promise<Record<string, unknown>> {
  return importModule(path).catch((cause: Error) => {
    throw new Error(`cannot load ${path}: ${cause.message}`, { cause });
  });
}

function onlyGame(path: string, exports: Record<string, unknown>): Game {
  if (isGame(exports.default)) return exports.default;
  const [game, ...others] = new Set(Object.values(exports).filter(isGame));
  if (!game) throw new Error(`${path} exports no game; export the result of defineGame()`);
  if (others.length === 0) return game;
  const names = [game, ...others].map(({ name }) => name).join(", ");
  throw new Error(`${path} exports several games (${names}); make one the default export`);
}

function isGame(value: unknown): value is Game {
  const { name, kinds, controls, start } = Object(value);
  return typeof name === "string" && typeof start === "function" && !!kinds && !!controls;
}
