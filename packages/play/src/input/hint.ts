import type { World } from "@cosmic/core";

/** Advice may be costly to work out, and cannot be read if it changes more often than this. */
const REFRESH_SECONDS = 0.25;

/**
 * The game's advice, once the player has asked for it. In a game of turns it lasts for the turn.
 * In real time there is no moment in which to ask again, so it follows the game.
 */
export class Hint {
  #shown: { readonly text: string; readonly steps: number } | undefined;

  /** Says whether the game gives hints. */
  ask(world: World): boolean {
    const text = world.game.menu?.hint?.(world);
    if (text !== undefined) this.#shown = { text, steps: world.steps };
    return text !== undefined;
  }

  textFor(world: World): string {
    const age = Math.abs(world.steps - (this.#shown?.steps ?? world.steps));
    if (world.ending || (age > 0 && world.rate === "turns")) this.#shown = undefined;
    else if (age > 0 && age >= REFRESH_SECONDS * Number(world.rate)) this.ask(world);
    return this.#shown?.text ?? "";
  }
}
