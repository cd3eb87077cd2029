import { createRequire } from "node:module";
import { Command } from "commander";
import { oneLine } from "./console/errors.ts";
import { addWarrior } from "./warrior/index.ts";

/** The whole command. Each action imports its work when called, so that start-up is quick. */
export function cosmicCommand(): Command {
  const { version } = createRequire(import.meta.url)("../package.json");
  const program = new Command("cosmic")
    .description("Run, play and replay Cosmic games, and pit bots against them.")
    .version(version)
    .configureOutput({ outputError: (text, write) => write(`${oneLine(text)}\n`) });
  addWarrior(program);
  return program;
}
