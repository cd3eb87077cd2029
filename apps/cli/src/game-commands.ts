import { type Command, Option } from "commander";
import { GAME_HELP } from "./games/catalog.ts";
import { roomOption } from "./online/index.ts";
import { examples, seed, setupOption, variantOption, whole } from "./options.ts";

const JSON_HELP = "print {game, steps, outcome, score, hash}";

/** Adds `cosmic play`. */
export function addPlay(program: Command): void {
  program
    .command("play")
    .description("play a game in the terminal")
    .argument("<game>", GAME_HELP)
    .option("--seed <n>", "the seed of the game's chance (default: a new one each time)", seed)
    .addOption(setupOption())
    .addOption(variantOption())
    .option("--record <file>", "write a replay of the last game played")
    .option(
      "--keep <folder>",
      "where saved games, scores and settings go (default: your data folder)",
    )
    .addOption(roomOption())
    .option("--name <text>", "what the others in the room call you")
    .addHelpText(
      "after",
      examples(
        "cosmic play asteroids",
        `cosmic play lunar-lander --setup '{"mode":"real-time"}'`,
        "cosmic play src/game.ts --seed 7 --record game.json",
        "cosmic play asteroids --room ws://127.0.0.1:4174/friday --name Ada",
      ),
    )
    .action(async (game, options) => (await import("./games/play.ts")).play(game, options));
}

/** Adds `cosmic run`. */
export function addRun(program: Command): void {
  program
    .command("run")
    .description("play a game headless, with its autopilot")
    .argument("<game>", GAME_HELP)
    .option("--seed <n>", "the seed of a new game; a loaded one keeps its own", seed, 0)
    .option("--steps <n>", "take this many more steps, or stop when the game ends", whole(0), 3600)
    .addOption(setupOption().conflicts("load"))
    .addOption(variantOption().conflicts("load"))
    .addOption(roomOption().conflicts("load"))
    .option("--players <n>", "in a room, start when so many have come (default: all)", whole(1))
    .option("--load <file>", "carry on from a save")
    .option("--save <file>", "write a save of the last step")
    .option("--record <file>", "write a replay")
    .option("--svg <file>", "write a picture of the last step")
    .option("--json", JSON_HELP)
    .addHelpText(
      "after",
      examples(
        "cosmic run asteroids --seed 7 --steps 600 --save half.json --svg half.svg",
        "cosmic run asteroids --load half.json --steps 600 --json",
        `cosmic run asteroids --setup '{"mode":"classic"}' --record classic.json`,
        "cosmic run src/game.ts --steps 600",
        `cosmic run asteroids --setup '{"mode":"team"}' --room ws://127.0.0.1:4174/friday`,
      ),
    )
    .action(async (game, options, command) => {
      if (!options.room) return (await import("./games/run.ts")).run(game, options);
      const seed = command.getOptionValueSource("seed") === "default" ? undefined : options.seed;
      return (await import("./online/run.ts")).runOnline(game, { ...options, seed });
    });
}

/** Adds `cosmic replay`. */
export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("play a recording back, and check it against its hashes")
    .argument("<file>", "a replay, from this command or from the browser")
    .option("--game <module>", "the .ts or .js module of the game, if it is one of your own")
    .addOption(new Option("--watch", "show it in the terminal").conflicts("json"))
    .option("--json", JSON_HELP)
    .addHelpText(
      "after",
      examples(
        "cosmic replay game.json --json",
        "cosmic replay game.json --watch",
        "cosmic replay mine.json --game src/game.ts",
      ),
    )
    .action(async (file, options) => (await import("./games/replay.ts")).replay(file, options));
}
