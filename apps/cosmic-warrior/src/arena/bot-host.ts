// Runs a built-in player, or a bot's module, as an arena program.
import { type Bot, importBot, serveBot } from "@cosmic/arena";
import type { Input, World } from "@cosmic/core";
import * as warrior from "../index.ts";
import { builtInPlayer } from "./built-in.ts";

/** The course's `action` may have two parameters as well, so only the first one's name tells. */
const TAKES_WORLD = /^(?:async\s*)?(?:function\b[^(]*)?\(?\s*_?world\b/;

const [, , nameOrPath = ""] = process.argv;

await serveBot<warrior.Sight>(async () => {
  const builtIn = builtInPlayer(nameOrPath);
  if (builtIn) return fromSight(builtIn);
  const action = await importBot(nameOrPath, "action", { "@cosmic/warrior": warrior });
  if (!TAKES_WORLD.test(String(action))) return fromSight({ action } as warrior.AsyncPlayer);
  return async (world: World, player: number) =>
    inputOf((await action(world, player)) as warrior.Action);
}, warrior.default);

function fromSight(player: warrior.AsyncPlayer): Bot<warrior.Sight> {
  return async (sight) => inputOf(await warrior.ask(player, sight));
}

function inputOf(action: warrior.Action): Input {
  // Keeping its other keys lets the arena point out a misspelt flag.
  const named: object = Array.isArray(action) ? {} : action;
  return { ...named, ...warrior.flagsOf(action) };
}
