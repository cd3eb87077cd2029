import { entrant } from "@cosmic/arena";
import { sourceOf } from "../games/catalog.ts";
import { type SetupOptions, setupOf } from "../options.ts";
import { warriorEntrant } from "../warrior/entrants.ts";
import { holdContest } from "./contest.ts";
import type { ContestOptions } from "./options.ts";

interface Options extends ContestOptions, SetupOptions {
  readonly bot?: readonly string[];
  readonly seeds?: readonly number[];
  readonly steps: number;
}

/** `cosmic arena`. */
export function arena(name: string, options: Options): Promise<void> {
  const { bot: names = ["autopilot"], seeds = [1, 2, 3, 4, 5], steps: maxSteps } = options;
  const setup = setupOf(options);
  const game = sourceOf(name);
  const isWarrior = typeof game !== "string" && game.name === "cosmic-warrior";
  const bots = names.map((bot) => (isWarrior ? warriorEntrant(bot) : entrant(bot)));
  return holdContest({ game, bots, seeds, maxSteps, maps: [{ name: "", setup }] }, options);
}
