import type { Command } from "commander";
import { examples, whole } from "../options.ts";

/** Adds `cosmic serve`. */
export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the arcade to a browser on this computer")
    .option("--port <n>", "the port, or 0 for any that is free", whole(0, 65_535), 4173)
    .option("--data <folder>", "where matches and scores are kept (default: your data folder)")
    .addHelpText("after", examples("cosmic serve", "cosmic serve --port 8080"))
    .action(async (options) => (await import("./serve.ts")).serve(options));
}
