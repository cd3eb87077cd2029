import { botReaderOf, filesOf, findGame, sourceOf } from "../games/catalog.ts";
import { setupOf } from "../games/setup.ts";
import type { SetupOptions } from "../options.ts";
import { holdContest } from "./contest.ts";
import type { ContestOptions } from "./options.ts";

interface Options extends ContestOptions, SetupOptions {
  readonly bot?: readonly string[];
  readonly seeds?: readonly number[];
  readonly steps: number;
}

/** `cosmic arena`. */
export async function arena(name: string, options: Options): Promise<void> {
  const { bot: names = ["autopilot"], seeds = [1, 2, 3, 4, 5], steps: maxSteps } = options;
  const game = await findGame(name);
  const readBot = await botReaderOf(name);
  const bots = names.map((bot) => readBot(bot));
  const maps = [{ name: "", setup: setupOf(game, options) }];
  const batch = { game: sourceOf(name), bots, seeds, maxSteps, maps };
  await holdContest(batch, options, filesOf(name, game));
}
