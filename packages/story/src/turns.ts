import type { Census } from "@cosmic/core";

/** In a game of turns no time passes while the player reads, so nothing can be gradual. */
export function takesTurns({ dt }: Census): boolean {
  return dt >= 1;
}
