import type { Command } from "commander";
import { examples } from "../options.ts";

/** Adds `cosmic map`. */
export function addMap(program: Command): void {
  program
    .command("map")
    .description("check a Tiled map, and summarise or draw it")
    .argument("<file>", "the map, as XML or JSON")
    .option("--json", "print the summary as JSON")
    .option("--svg <file>", "draw the whole map, with its images inside")
    .option(
      "--hide <layer>",
      "leave a layer or a group out of the picture (repeatable)",
      (name: string, names: string[] = []) => [...names, name],
    )
    .addHelpText(
      "after",
      examples(
        "cosmic map maps/cave.tmx",
        "cosmic map maps/cave.tmx --json",
        "cosmic map maps/cave.tmx --svg cave.svg --hide Objects",
      ),
    )
    .action(async (file, options) => (await import("./map.ts")).map(file, options));
}
