import { parse } from "node:path";
import type { BatchMap } from "@cosmic/arena";
import { LIMITS } from "@cosmic/state";
import warrior from "@cosmic/warrior";
import { warriorEntrant } from "@cosmic/warrior/arena";
import { readStateFile } from "@cosmic/warrior/node";
import { holdContest } from "../arena/contest.ts";
import type { ContestOptions } from "../arena/options.ts";
import { sourceOf } from "../games/catalog.ts";
import { setupOf } from "../games/setup.ts";
import type { SetupOptions } from "../options.ts";

interface Options extends ContestOptions, SetupOptions {
  readonly bot: readonly string[];
}

/** `cosmic warrior leaderboard`. */
export async function rankBots(paths: readonly string[], options: Options): Promise<void> {
  const bots = options.bot.map(warriorEntrant);
  const variants = setupOf(warrior, options);
  const maps: BatchMap[] = [];
  for (const path of paths) {
    maps.push({
      name: headingOf(path, paths),
      setup: { ...variants, map: await readMap(path) },
    });
  }
  // Fuel ends a game, so the only other limit is what a replay can hold.
  const batch = { game: sourceOf("cosmic-warrior"), bots, maps, maxSteps: LIMITS.replaySteps };
  await holdContest(batch, options, { map: paths }, "Cosmic Warrior leaderboard");
}

/** The file's own name, unless that would not tell it from another. */
function headingOf(path: string, paths: readonly string[]): string {
  const { name } = parse(path);
  return paths.some((other) => other !== path && parse(other).name === name) ? path : name;
}

/** With several maps, a line number is no use without the file. */
function readMap(path: string): Promise<object> {
  return readStateFile(path).catch((cause: Error) => {
    const reason = cause.message.replace(/^Error: /, "");
    throw new Error(reason.includes(path) ? reason : `${path}: ${reason}`, { cause });
  });
}
