import { type Command, Option } from "commander";
import { examples, seed } from "../options.ts";

/** Adds `cosmic warrior generate`. */
export function addGenerate(warrior: Command): void {
  const preset = new Option("--preset <name>", "the kind of map")
    .choices(["basic", "complex", "large"])
    .default("complex");
  warrior
    .command("generate")
    .description("print a map, as a state file")
    .requiredOption("--seed <n>", "the same seed gives the same map", seed)
    .addOption(preset)
    .addHelpText(
      "after",
      examples(
        "cosmic warrior generate --seed 7 > map.txt",
        "cosmic warrior generate --seed 7 --preset large",
      ),
    )
    .action(async (options) => {
      const { exportState, generateMap } = await import("@cosmic/warrior");
      process.stdout.write(exportState(generateMap(options.seed, options.preset)));
    });
}
