// Runs a built-in player, or a module with the assignment's `action`, as an arena program.
import { importBot, serveBot } from "@cosmic/arena";
import * as warrior from "@cosmic/warrior";
import { PLAYERS } from "./players.ts";

const { ask, flagsOf } = warrior;

await serveBot<warrior.Sight>(async () => {
  const player = await playerOf(process.argv[2] ?? "");
  return async (sight) => {
    const action = await ask(player, sight);
    // Keeping its other keys lets the arena point out a misspelt flag.
    const named: object = Array.isArray(action) ? {} : action;
    return { ...named, ...flagsOf(action) };
  };
});

async function playerOf(nameOrPath: string): Promise<warrior.AsyncPlayer> {
  const builtIn = PLAYERS.get(nameOrPath);
  if (builtIn) return builtIn();
  const action = await importBot(nameOrPath, "action", { "@cosmic/warrior": warrior });
  return { action } as warrior.AsyncPlayer;
}
