import type { Seat } from "@cosmic/core";
import * as v from "valibot";
import { CARDS, type Card } from "./tables.ts";

const cardId = v.picklist(CARDS.map(({ id }) => id));

/** Cards that someone holds, by id, once for each copy. */
export const hand = v.array(cardId);

/** What the shop tells the host of a sale. The price is the one that the player saw. */
export const purchase = v.object({ card: cardId, price: v.number() });

/** What lasts from night to night: gold, and the cards that it has bought. */
export const savings = v.object({
  gold: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
  cards: v.optional(hand, []),
});
export type Savings = v.InferOutput<typeof savings>;

export const doors = v.array(v.picklist(["alone", "friend", "online"]));
export type Door = v.InferOutput<typeof doors>[number];

export const setup = v.object({
  players: v.optional(v.picklist([1, 2]), 1),
  /** The doors out of the camp that the page can open. */
  doors: v.optional(doors, []),
  profile: v.optional(savings, {}),
});

/** The cards that a player has brought to an online game, if this is one. */
export function broughtBy({ profile }: Seat): Card["id"][] | undefined {
  const shared = v.safeParse(savings, profile);
  return shared.success ? shared.output.cards : undefined;
}

export function copiesOf(id: Card["id"], cards: readonly string[]): number {
  return cards.filter((held) => held === id).length;
}

/** Each copy costs double, and the shop has three. */
export function priceOf(id: Card["id"], { cards }: Savings): number {
  const price = CARDS.find((card) => card.id === id)?.price || Infinity;
  return price * ([1, 2, 4][copiesOf(id, cards)] ?? Infinity);
}

/** The savings after a purchase, or as they were if it is too dear. */
export function buy(before: Savings, id: Card["id"], price = priceOf(id, before)): Savings {
  const gold = before.gold - price;
  const isInStock = priceOf(id, before) < Infinity;
  return gold >= 0 && isInStock ? { gold, cards: [...before.cards, id] } : before;
}
