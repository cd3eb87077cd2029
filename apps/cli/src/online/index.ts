import { type Command, InvalidArgumentError, Option } from "commander";
import { examples, repeated, whole } from "../options.ts";
import { addLimitOptions } from "./limits.ts";

/** Adds `cosmic relay`. */
export function addRelay(program: Command): void {
  const command = program
    .command("relay")
    .description("run a relay, through which any game can be played online")
    .option("--port <n>", "the port, or 0 for any that is free", whole(0, 65_535), 4174)
    .option("--host <address>", "where to listen; 0.0.0.0 is everywhere", "127.0.0.1")
    .option(
      "--origin <url>",
      "a site whose pages may connect, or * for any; repeat for several (default: the relay's own host, and loopback)",
      repeated,
    );
  addLimitOptions(command)
    .addHelpText(
      "after",
      examples(
        "cosmic relay",
        "cosmic relay --host 0.0.0.0 --origin https://example.com",
        "cosmic relay --rooms 100 --memory-bytes 32M",
        `cosmic run asteroids --setup '{"mode":"team"}' --room ws://127.0.0.1:4174/friday`,
      ),
    )
    .action(async (options) => (await import("./relay.ts")).relay(options));
}

/** The `--room` option. */
export function roomOption(): Option {
  const help = "play online, in a room such as ws://127.0.0.1:4174/friday";
  return new Option("--room <url>", help).argParser((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    const path = url?.pathname.replace(/\/+$/, "");
    if (url && path && /^wss?:$/.test(url.protocol)) return url.origin + path + url.search;
    throw new InvalidArgumentError(
      "Expected a relay's address and a room's name, such as ws://127.0.0.1:4174/friday.",
    );
  });
}
