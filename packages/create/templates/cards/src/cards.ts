/** A card is its rank and then its suit, such as "10♥". */
export type Card = string;

export const SUITS = ["♠", "♥", "♦", "♣"];
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** What a player is sent in place of a card that they may not know. */
export const FACE_DOWN: Card = "?";

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

export const rankOf = (card: Card): string => card.slice(0, -1);
export const suitOf = (card: Card): string => card.slice(-1);
export const isWild = (card: Card): boolean => rankOf(card) === "8";

/** What the winner scores for a card that is left in another's hand. */
export function pointsOf(card: Card): number {
  return isWild(card) ? 50 : Math.min(10, RANKS.indexOf(rankOf(card)) + 1);
}
