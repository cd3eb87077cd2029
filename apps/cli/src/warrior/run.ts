import { type Command, Option } from "commander";
import { allowWorldOption, examples, timeLimitOption, variantOption } from "../options.ts";

/** Adds `cosmic warrior run`. */
export function addRun(warrior: Command): void {
  const commands = new Option(
    "--commands <file>",
    "play a file with a line a frame, such as 1001: thrust, left, right, fire",
  ).conflicts("bot");
  warrior
    .command("run")
    .description("play a state file, and print the game's messages")
    .argument("<state>", "the state file to start from")
    .addOption(commands)
    .option(
      "--bot <name>",
      "let a bot play: greedy, champion, a .py, .js or .ts file, or a program",
    )
    .option("--trace", "also print a Frame line before each decision")
    .option("--export <file>", "write the final state")
    .option("--fuel-first", "print a frame's fuel warning before its collisions")
    .option("--record <file>", "write a replay")
    .addOption(variantOption("duel, refuel, shatter or laser"))
    .option("--rival <name>", "the bot in a duel's second spaceship (default: the autopilot)")
    .addOption(timeLimitOption())
    .addOption(allowWorldOption())
    .addHelpText(
      "after",
      examples(
        "cosmic warrior run map.txt --commands moves.in --trace --export after.txt",
        "cosmic warrior run map.txt --bot player.py",
        "cosmic warrior run map.txt --bot greedy --variant duel --rival champion --record duel.json",
      ),
    )
    .action(async (path, options) => {
      const { playState } = await import("./play-state.ts");
      await playState(path, options);
    });
}
