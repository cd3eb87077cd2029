import { greedy } from "../bots/greedy.ts";
import { Champion } from "../champion/champion.ts";
import type { Player } from "../course/player.ts";

const PLAYERS = { greedy: () => greedy, champion: () => new Champion() };

export const BUILT_IN_NAMES: readonly string[] = Object.keys(PLAYERS);

/** The built-in player of this name, ready for a new game. */
export function builtInPlayer(name: string): Player | undefined {
  return Object.entries(PLAYERS).find(([known]) => known === name.toLowerCase())?.[1]();
}
