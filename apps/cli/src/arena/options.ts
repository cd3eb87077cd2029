import { type Command, Option } from "commander";
import { allowWorldOption, repeated, timeLimitOption, whole } from "../options.ts";

/** What `cosmic arena` and `cosmic warrior leaderboard` both take. */
export interface ContestOptions {
  readonly timeLimit?: number;
  readonly allowWorld?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
  readonly html?: string;
  readonly replays?: string;
}

/** The `--bot` option, which may be given several times. */
export function botOption(help: string): Option {
  return new Option("--bot <bot>", `${help}; repeat for several`).argParser(repeated);
}

export function withContestOptions(command: Command, bots: Option): Command {
  return command
    .addOption(bots)
    .addOption(timeLimitOption())
    .addOption(allowWorldOption())
    .option("--workers <n>", "games to play at once (default: one for each core)", whole(1, 256))
    .option("--json", "print the leaderboard and every game's result as JSON")
    .option("--html <file>", "write the leaderboard as a page with a chart")
    .option("--replays <folder>", "keep a replay of each game");
}
