import { type Held, Modal, type World } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import { type Row, VACANT } from "../protocol/fields.ts";

/**
 * Makes a pick for each vacant seat when the game would otherwise wait for ever: in a game of turns
 * or under a modal, while no other seat has anything to choose. It depends on the world and the row
 * alone, so every peer makes the same one, and the replay has it as ordinary input.
 */
export function withVacantPicks(world: World, row: Row, inputs: Held[]): Held[] {
  if (!row.includes(VACANT) || !(world.rate === "turns" || world.first(Modal))) return inputs;
  const { controls } = world.game;
  const name = Object.keys(controls).find((each) => controls[each]?.type === "choice");
  const offers = row.map((_, seat) => world.choices(seat));
  if (!name || offers.some((offer, seat) => offer.length > 0 && row[seat] !== VACANT))
    return inputs;
  return inputs.map((input, seat) => {
    const offer = offers[seat] ?? [];
    // Going round the choices finds the one that closes a shop, wherever it is.
    const choice = offer[world.steps % offer.length];
    return choice ? readInput(controls, { [name]: choice.id }) : input;
  });
}
