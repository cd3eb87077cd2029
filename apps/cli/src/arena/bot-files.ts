import type { Entrant } from "@cosmic/arena";
import type { Files } from "../files/guard.ts";

/** The files that some bots may read: their modules, and any that a command line names. */
export function botFiles(bots: readonly Entrant[]): Files {
  const programs = bots.filter((bot) => "command" in bot);
  const words = programs.flatMap(({ command }) => command);
  return {
    module: programs.map(({ module }) => module),
    "bot's file": words.map((word) => word.replace(/^--?[\w-]+=/, "")),
  };
}
