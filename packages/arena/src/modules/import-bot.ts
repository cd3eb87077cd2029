import { assignedGame } from "./assigned-game.ts";
import { importModule } from "./import-module.ts";

/**
 * Imports a bot's `.ts` or `.js` module, for a program that adapts a game's own kind of bot.
 * Its default export, or else its only one, may be an object with the method, a class of such
 * objects, or the method alone as a function.
 * @param provided Modules that the bot may import without installing them, by name.
 * @returns The method, ready to call.
 * @example const action = await importBot("player.ts", "action");
 */
export async function importBot(
  path: string,
  method: string,
  provided?: Readonly<Record<string, unknown>>,
): Promise<(...sight: unknown[]) => unknown> {
  // A bot that looks for a kind of flyer must import the very class that the game has.
  const game = assignedGame();
  const beside = typeof game === "string" ? game : undefined;
  const found = Object(botAmong(await importModule(path, { provided, beside }), method));
  const bot = hasMethod(found.prototype, method) || isClass(found) ? new found() : found;
  if (hasMethod(bot, method)) return bot[method].bind(bot);
  if (typeof bot === "function") return bot;
  throw new Error(`expected a default export that is a function, or a class with ${method}()`);
}

function botAmong(exports: Readonly<Record<string, unknown>>, method: string): unknown {
  const main = exports.default;
  if (!main) return soleBot(Object.values(exports), method) ?? exports.autopilot;
  // The default export of CommonJS is the record of all its exports.
  const isRecord = typeof main === "object" && !hasMethod(main, method);
  return isRecord ? botAmong({ ...main }, method) : main;
}

function soleBot(exports: readonly unknown[], method: string): unknown {
  const owners = exports.filter((value) => hasMethod(Object(value).prototype ?? value, method));
  const candidates = owners.length > 0 ? owners : exports;
  return candidates.length === 1 ? candidates[0] : undefined;
}

function hasMethod(value: unknown, method: string): boolean {
  return typeof Object(value)[method] === "function";
}

function isClass(value: unknown): boolean {
  return typeof value === "function" && /^class\b/.test(String(value));
}
