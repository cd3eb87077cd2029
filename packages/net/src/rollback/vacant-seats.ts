import type { Held, World } from "@cosmic/core";
import { Pause, readInput } from "@cosmic/core/internal";
import { type Row, VACANT } from "../protocol/row.ts";
import { onlyPicksCount } from "./deciders.ts";

/**
 * Makes a pick for each vacant seat that the game would otherwise wait on for ever. It depends on
 * the world and the row alone, so every peer makes the same one, and the replay has it as input.
 */
export function withVacantPicks(world: World, row: Row, inputs: readonly Held[]): Held[] {
  const { controls } = world.game;
  const isTurns = world.rate === "turns";
  const mayWait = row.includes(VACANT) && (isTurns || Pause.of(world.simulation.table));
  const name = mayWait && Object.keys(controls).find((each) => controls[each]?.type === "choice");
  if (!name) return [...inputs];

  const offers = row.map((_, seat) => world.choices(seat));
  const isOthersToChoose = offers.some((offer, seat) => offer.length > 0 && row[seat] !== VACANT);
  const isEveryPickNeeded = isTurns && onlyPicksCount(world);
  return inputs.map((input, seat) => {
    const offer = offers[seat] ?? [];
    const isShared = offer.every(({ player }) => player === undefined);
    // What anybody may pick is left to those who are there.
    const isLeftToOthers = isOthersToChoose && (!isEveryPickNeeded || isShared);
    // Going round the choices finds the one that closes a shop, wherever it is.
    const choice = row[seat] === VACANT && !isLeftToOthers && offer[world.steps % offer.length];
    return choice ? readInput(controls, { [name]: choice.id }) : input;
  });
}
