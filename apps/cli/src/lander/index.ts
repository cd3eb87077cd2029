import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../options.ts";

/** Adds `cosmic lander`. */
export function addLander(program: Command): void {
  program
    .command("lander")
    .description("play Lunar Lander as a dialogue, typed or piped")
    .option("--altitude <n>", "the starting altitude (default: 200)", integer)
    .option("--velocity <n>", "the starting velocity; negative is down (default: 0)", integer)
    .option("--fuel <n>", "the starting fuel (default: 30)", integer)
    .option("--autopilot", "land on the least fuel possible")
    .addHelpText(
      "after",
      examples(
        "cosmic lander",
        "cosmic lander --altitude 100 --velocity -20 --fuel 10 --autopilot",
        "yes 0 | cosmic lander",
      ),
    )
    .action(async (options) => (await import("./lander.ts")).lander(options));
}

/** The game has its own limits, and names them. */
function integer(text: string): number {
  if (/^\s*[+-]?\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a whole number.");
}
