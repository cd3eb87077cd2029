import type { Bot } from "@cosmic/core";
import { assignedGame } from "./assigned-game.ts";
import { importModule } from "./import-module.ts";
import type { Modules } from "./runner.ts";

/**
 * Imports a bot's `.ts` or `.js` module. Its default export, or else its only one, is a bot or a
 * class of bots.
 * @example const seat = new Seat(await importBot("dodger.ts"), world);
 */
export function importBot(path: string): Promise<Bot> {
  return importWithMethod<Bot>(path, ["decide"]);
}

/** Imports a function, or an object that has one of some methods, or makes one from its class. */
export async function importWithMethod<Found>(
  path: string,
  methods: readonly string[],
  provided?: Modules,
): Promise<Found> {
  const hasMethod = (value: unknown): boolean =>
    methods.some((name) => typeof Object(value)[name] === "function");
  // A bot that looks for a kind of flyer must import the very class that the game has.
  const game = assignedGame();
  const exports = await importModule(path, provided, typeof game === "string" ? game : path);
  const found = Object(mainExport(exports, hasMethod));
  const bot = hasMethod(found.prototype) || isClass(found) ? new found() : found;
  if (hasMethod(bot) || typeof bot === "function") return bot;
  const names = methods.map((name) => `${name}()`).join(" or ");
  throw new Error(`expected a default export that is a function, or a class with ${names}`);
}

function mainExport(exports: Modules, hasMethod: (value: unknown) => boolean): unknown {
  const main = exports.default;
  // The default export of CommonJS is the record of all its exports.
  if (main)
    return typeof main === "object" && !hasMethod(main) ? mainExport({ ...main }, hasMethod) : main;
  const values = Object.values(exports);
  const owners = values.filter((value) => hasMethod(Object(value).prototype ?? value));
  const [sole, ...others] = owners.length > 0 ? owners : values;
  return others.length === 0 ? sole : undefined;
}

/** Only a class has a prototype that cannot be replaced. */
function isClass(value: object): boolean {
  return Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
}
