import type { Bot } from "@cosmic/core";
import { greedy } from "../bots/greedy.ts";
import { Champion } from "../champion/champion.ts";
import { type Action, flagsOf, type Player } from "../course/player.ts";
import { ask, type Sight } from "../observation/sight.ts";

const PLAYERS = { greedy: () => greedy, champion: () => new Champion() };

export const BUILT_IN_NAMES: readonly string[] = Object.keys(PLAYERS);

/** The built-in player of this name, ready for a new game. */
export function builtInPlayer(name: string): Player | undefined {
  return Object.entries(PLAYERS).find(([known]) => known === name.toLowerCase())?.[1]();
}

/** A player of the course's form, as a bot that any seat takes. */
export function asBot(player: Player<Action | Promise<Action>>): Bot<Sight> {
  return async (sight) => {
    const action = await ask(player, sight);
    // Keeping its other keys lets the arena point out a misspelt flag.
    const named: object = Array.isArray(action) ? {} : action;
    return { ...named, ...flagsOf(action) };
  };
}
