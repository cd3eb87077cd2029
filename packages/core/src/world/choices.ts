import type { Choice } from "../flyers/chooser.ts";
import { CHOOSES } from "../flyers/kinds.ts";
import { plainLine } from "../input/seats.ts";
import { Pause } from "./pause.ts";
import type { Simulation } from "./simulation.ts";

const LONGEST_ENTRY = 100;

interface Offer {
  readonly slot: number;
  readonly choice: Choice;
}

/** What a player may pick now, from the flyers that are not paused, oldest first. */
export function offersTo(player: number, simulation: Simulation): Offer[] {
  const { table } = simulation;
  const pause = Pause.of(table);
  return table.slotsWith(CHOOSES).flatMap((slot) => {
    if (pause?.holds(table.flyers[slot]!)) return [];
    return table.ask(slot, "choices", (flyer) =>
      flyer.choices!(simulation, player)
        .filter((choice) => (choice.player ?? player) === player)
        .map((choice) => ({ slot, choice })),
    );
  });
}

/** The words of the flyers that have a choice for a player. */
export function promptTo(player: number, simulation: Simulation): string {
  const slots = new Set(offersTo(player, simulation).map(({ slot }) => slot));
  const prompts = [...slots].map((slot) =>
    simulation.table.ask(slot, "choicePrompt", (flyer) => flyer.choicePrompt?.(simulation, player)),
  );
  return prompts.filter(Boolean).join("\n");
}

/**
 * A pick is a choice's id and, for one with an `entry`, a line feed and the text. One that is not
 * on offer is ignored: it may be a late click, or another player's card.
 */
export function deliverPick(pick: string, player: number, simulation: Simulation): void {
  const offer = offersTo(player, simulation).findLast(
    ({ choice: { id, entry } }) => pick === id || (entry && pick.startsWith(`${id}\n`)),
  );
  if (!offer) return;
  const { id, entry } = offer.choice;
  const typed = pick === id ? (entry?.initial ?? "") : pick.slice(id.length + 1);
  const text = plainLine(typed, Math.min(entry?.maxLength ?? 0, LONGEST_ENTRY));
  simulation.chooser = offer.slot;
  simulation.table.ask(offer.slot, "choose", (flyer) =>
    flyer.choose!(id, simulation, player, text),
  );
  simulation.chooser = -1;
  simulation.table.commit();
}
