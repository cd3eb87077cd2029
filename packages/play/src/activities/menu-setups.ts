import type { World } from "@cosmic/core";
import { choiceIn } from "./descriptions.ts";
import type { NextGame } from "./next-game.ts";

/** Whether the title's choices can make a world's setup, so that a fresh game of it may be ranked. */
export function isOnTheMenu(next: NextGame, { setup }: World): boolean {
  const labels = next.options.map((option) => choiceIn(option, setup)?.label ?? "");
  const rules = (some: object): string => JSON.stringify({ ...some, profile: undefined });
  try {
    return rules(next.world(next.setup(labels, {})).setup) === rules(setup);
  } catch {
    // The game refuses those choices together.
    return false;
  }
}
