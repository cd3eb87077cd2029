import type { HostLimits } from "@cosmic/server";
import { type Command, Option } from "commander";
import { GAME_HELP } from "../games/catalog.ts";
import { addLimitOptions, RELAY_HELP } from "../online/limits.ts";
import { examples, repeated, whole } from "../options.ts";

const LIMITS: Record<keyof HostLimits, string> = {
  ...RELAY_HELP,
  connections: "clients at once (default: 10000)",
  rooms: "rooms in memory at once (default: 2000)",
  requestsAMinute: "requests from one address in a minute (default: 1200)",
  uploadsAMinute: "replays from one address in a minute (default: 60)",
  newRoomsAMinute: "new rooms from one address in a minute (default: 120)",
  replayBytes: "one uploaded replay (default: 4M)",
  waitingUploads: "replays that wait to be played (default: 32)",
  verifySeconds: "to play one replay (default: 10)",
  moveSeconds: "for the game's code to take one step (default: 5)",
  threadBytes: "the heap of each thread that runs the game (default: 512M)",
  worldBytes: "the save of a match of turns, or of one with secrets (default: 512K)",
  boardEntries: "entries on one leaderboard (default: 100)",
  storageBytes: "the database (default: 10G)",
  unfinishedDays: "an unfinished match is kept after its last move (default: 365)",
  keepDays: "a finished match, a lobby or a daily board is kept (default: 30)",
};

/** Adds `cosmic host`. */
export function addHost(program: Command): void {
  const database = new Option("--database <url>", "a PostgreSQL database, which hosts may share");
  const command = program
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
    .addHelpText(
      "after",
      examples(
        "cosmic host src/game.ts",
        "cosmic host src/game.ts --database postgres://cosmic@127.0.0.1/cosmic --port 4176",
        "cosmic host asteroids --board-entries 20",
      ),
    )
    .action(async (game, options) => (await import("./host.ts")).host(game, options));
  addLimitOptions(command, LIMITS);
}
