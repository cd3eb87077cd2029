import { createRequire } from "node:module";
import { Command } from "commander";
import { addArena } from "./arena/index.ts";
import { oneLine } from "./console/errors.ts";
import { addPlay, addReplay, addRun } from "./game-commands.ts";
import { addHost } from "./host/index.ts";
import { addLander } from "./lander/index.ts";
import { addMap } from "./map/index.ts";
import { addRelay } from "./online/index.ts";
import { examples } from "./options.ts";
import { addServe } from "./serve/index.ts";
import { addWarrior } from "./warrior/index.ts";

/** The whole command. Each action imports its work when called, so that start-up is quick. */
export function cosmicCommand(): Command {
  const { version } = createRequire(import.meta.url)("../package.json");
  const program = new Command("cosmic")
    .description("Run, play and replay Cosmic games, and pit bots against them.")
    .version(version)
    .addHelpText(
      "after",
      examples(
        "cosmic serve",
        "cosmic play asteroids --record game.json",
        "cosmic replay game.json --watch",
        "cosmic run src/game.ts --seed 7 --steps 600 --json",
        "cosmic warrior leaderboard --bot champion --bot player.py map.txt",
      ),
    )
    .configureOutput({ outputError: (text, write) => write(`${oneLine(text)}\n`) });
  for (const add of [
    addServe,
    addRelay,
    addHost,
    addPlay,
    addRun,
    addReplay,
    addMap,
    addArena,
    addLander,
    addWarrior,
  ]) {
    add(program);
  }
  return program;
}
