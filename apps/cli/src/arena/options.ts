import type { Command } from "commander";
import { repeated, timeLimitOption, whole } from "../options.ts";

/** What `cosmic arena` and `cosmic warrior leaderboard` both take. */
export interface ContestOptions {
  readonly bot: readonly string[];
  readonly timeLimit?: number;
  readonly workers?: number;
  readonly json?: boolean;
  readonly html?: string;
  readonly replays?: string;
}

export function withContestOptions(command: Command, bots: string): Command {
  return command
    .requiredOption("--bot <bot>", `${bots}; repeat for several`, repeated)
    .addOption(timeLimitOption())
    .option("--workers <n>", "games to play at once (default: one for each core)", whole(1, 256))
    .option("--json", "print the leaderboard and every game's result as JSON")
    .option("--html <file>", "write the leaderboard as a page with a chart")
    .option("--replays <folder>", "keep a replay of each game");
}
