import { type Choice, Chooser } from "../flyers/chooser.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { FlyerTable } from "./flyer-table.ts";
import { Pause } from "./pause.ts";
import type { Census, Step } from "./step.ts";

interface Offer {
  readonly slot: number;
  readonly choice: Choice;
}

/** What a player may pick now, from the flyers that no modal has paused, oldest first. */
export function offersTo(player: number, table: FlyerTable, census: Census): Offer[] {
  const pause = Pause.of(table);
  return table.indexOf(Chooser).slots.flatMap((slot) => {
    const chooser = table.flyers[slot] as Chooser;
    if (pause?.holds(chooser)) return [];
    try {
      const choices = chooser.choices?.(census) ?? [];
      return choices
        .filter((choice) => (choice.player ?? player) === player)
        .map((choice) => ({ slot, choice }));
    } catch (cause) {
      throw new FlyerError(table.kinds[slot]!.name, "choices", cause);
    }
  });
}

/** A pick that is not on offer is ignored: it may be a late click, or another player's card. */
export function deliverPick(id: string, player: number, table: FlyerTable, step: Step): void {
  const offer = offersTo(player, table, step).findLast(({ choice }) => choice.id === id);
  if (!offer) return;
  try {
    (table.flyers[offer.slot] as Chooser).choose?.(id, step, player);
  } catch (cause) {
    throw new FlyerError(table.kinds[offer.slot]!.name, "choose", cause);
  }
  table.commit();
}
