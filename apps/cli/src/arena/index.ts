import type { Command } from "commander";
import { GAME_HELP } from "../games/catalog.ts";
import { examples, seeds, setupOption, variantOption, whole } from "../options.ts";
import { botOption, withContestOptions } from "./options.ts";

/** Adds `cosmic arena`. */
export function addArena(program: Command): void {
  const arena = program
    .command("arena")
    .description("rank bots on any game, over a list of seeds")
    .argument("<game>", GAME_HELP)
    .option("--seeds <list>", "seeds and ranges, such as 1-10,42 (default: 1-5)", seeds)
    .option("--steps <n>", "stop a game that is still going after this many", whole(0), 10_000)
    .addOption(setupOption())
    .addOption(variantOption());
  const bots = "autopilot (the default), idle, a .ts or .js module, or a JSON-lines program";
  withContestOptions(arena, botOption(bots))
    .addHelpText(
      "after",
      examples(
        "cosmic arena asteroids --bot autopilot --bot dodger.ts --seeds 1-20",
        'cosmic arena lunar-lander --bot "python3 pilot.py --careful" --json',
        "cosmic arena src/game.ts --bot autopilot --bot idle --html results.html",
      ),
    )
    .action(async (game, options) => (await import("./arena.ts")).arena(game, options));
}
