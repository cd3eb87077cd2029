import type { World } from "@cosmic/core";
import { Pause } from "@cosmic/core/internal";

/** Whether picking is all that a player can do now: the game has no other action, or is paused. */
export function onlyPicksCount(world: World): boolean {
  const types = Object.values(world.game.controls).map(({ type }) => type);
  const isOfChoices = types.every((type) => type === "choice");
  return types.includes("choice") && (isOfChoices || !!Pause.of(world.simulation.table));
}

/** The seats that a turn waits for. When there are none, the turn only needs time to be seen. */
export function deciders(world: World): number[] {
  const mustPick = onlyPicksCount(world);
  const hasDecision = (seat: number): boolean =>
    mustPick ? world.choices(seat).length > 0 : world.seats[seat]?.type !== "empty";
  return [...world.seats.keys()].filter(hasDecision);
}

/**
 * The deciders that are waited for even when cut off. While some have choices, the turn is taken
 * to be theirs, and one who could only press a button does not hold it up by being away.
 */
export function neededOf(world: World, deciders: readonly number[]): number[] {
  const choosers = deciders.filter((seat) => world.choices(seat).length > 0);
  return choosers.length > 0 ? choosers : [...deciders];
}
