import type { Point } from "@cosmic/core";
import { Champion } from "../champion/champion.ts";
import type { Flags } from "../course/player.ts";
import { ask, type Sight } from "../observation/sight.ts";

/** The champion's move, and where it means to go from there. */
export interface Advice {
  readonly flags: Flags;
  readonly path: readonly Point[];
}

/** One game's champion, wherever it does its thinking. */
export interface Adviser {
  /** Ask again only after an answer. */
  advise(sight: Sight): Promise<Advice>;
  close(): void;
}

/** A champion that thinks in this thread. */
export function localAdviser(): Adviser {
  const champion = new Champion();
  return {
    advise: async (sight) => ({ flags: ask(champion, sight), path: champion.plannedPath }),
    close() {},
  };
}
