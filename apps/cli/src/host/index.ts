import { type Command, InvalidArgumentError, Option } from "commander";
import { GAME_HELP } from "../games/catalog.ts";
import { examples, repeated, whole } from "../options.ts";

/** Adds `cosmic host`. */
export function addHost(program: Command): void {
  const database = new Option("--database <url>", "a PostgreSQL database, which hosts may share");
  program
    .command("host")
    .description("run a game's server: secrets, stored matches, quick match and leaderboards")
    .argument("<game>", GAME_HELP)
    .option("--port <n>", "the port, or 0 for any that is free", whole(0, 65_535), 4175)
    .option("--host <address>", "where to listen; 0.0.0.0 is everywhere", "127.0.0.1")
    .option("--data <folder>", "where the SQLite file goes (default: cosmic-data)")
    .addOption(database.env("COSMIC_DATABASE").conflicts("data"))
    .option("--site <folder>", "the built page (default: dist, if a game's module is given)")
    .option(
      "--origin <url>",
      "a site whose pages may connect, or * for any; repeat for several (default: this host, and loopback)",
      repeated,
    )
    .option(
      "--proxy <address>",
      "an address or subnet whose X-Forwarded-For is believed; repeat for several (default: loopback)",
      repeated,
    )
    .option("--limit <name=value>", "changes a limit; repeat for several", limit)
    .addHelpText(
      "after",
      examples(
        "cosmic host src/game.ts",
        "cosmic host src/game.ts --database postgres://cosmic@127.0.0.1/cosmic --port 4176",
        "cosmic host asteroids --limit boardEntries=20",
      ),
    )
    .action(async (game, options) => (await import("./host.ts")).host(game, options));
}

function limit(text: string, earlier: object = {}): object {
  const [, name, value] = /^\s*(\w+)\s*=\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (name && Number(value) > 0) return { ...earlier, [name]: Number(value) };
  throw new InvalidArgumentError("Expected a name and a number above 0, such as rooms=500.");
}
