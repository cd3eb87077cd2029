import type { Command } from "commander";
import { botOption, withContestOptions } from "../arena/options.ts";
import { examples, variantOption } from "../options.ts";

/** Adds `cosmic warrior leaderboard`. */
export function addLeaderboard(warrior: Command): void {
  const leaderboard = warrior
    .command("leaderboard")
    .description("rank bots by their total score on some maps")
    .argument("<map...>", "state files")
    .addOption(variantOption());
  const bots = botOption("greedy, champion, a .py, .js or .ts file, or a program");
  withContestOptions(leaderboard, bots.makeOptionMandatory())
    .addHelpText(
      "after",
      examples(
        "cosmic warrior leaderboard --bot greedy --bot champion maps/*.txt",
        "cosmic warrior leaderboard --bot ada/player.py --bot mine.ts a.txt b.txt --json",
        "cosmic warrior leaderboard --bot player.py map.txt --html board.html --replays games",
      ),
    )
    .action(async (maps, options) => (await import("./rank-bots.ts")).rankBots(maps, options));
}
