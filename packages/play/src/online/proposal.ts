import type { World } from "@cosmic/core";
import { withLabel } from "../activities/next-game.ts";
import type { Session } from "../session/session.ts";

/**
 * The game to make a room for: the one that Start would begin, with any of `setup` in its place.
 * If that has one seat, it is the first change to the title's choices that gives more.
 */
export function proposalOf(session: Session, setup?: object): World {
  const { next } = session;
  const worldFor = (choices?: readonly string[]): World =>
    next.world({ ...next.setup(choices), ...setup });
  const chosen = worldFor();
  if (chosen.players > 1) return chosen;
  for (const [at, option] of next.options.entries()) {
    for (const { label } of option.choices) {
      try {
        const world = worldFor(withLabel(next.choices, at, label));
        if (world.players > 1) return world;
      } catch {
        // The game refuses this choice together with the others.
      }
    }
  }
  return chosen;
}
