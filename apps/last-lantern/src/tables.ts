export const BREEDS = {
  moth: { color: "#c9b8f0", radius: 5, speed: 36, health: 2 },
  slug: { color: "#7ed957", radius: 6, speed: 24, health: 10 },
  wraith: { color: "#7fe7f0", radius: 5, speed: 66, health: 6 },
  beetle: { color: "#f0546c", radius: 7, speed: 42, health: 36 },
  queen: { color: "#ff9de2", radius: 10, speed: 56, health: 600 },
};
export type BreedName = keyof typeof BREEDS;

/** From some second on, `count` of a breed come `every` so often, spread over an `arc`. */
export const WAVES = [
  { name: "moth", from: 0, every: 1, count: 3, arc: 360 },
  { name: "slug", from: 20, every: 20, count: 50, arc: 360 },
  { name: "moth", from: 35, every: 9, count: 40, arc: 30 },
  { name: "wraith", from: 60, every: 7, count: 14, arc: 15 },
  { name: "queen", from: 90, every: 30, count: 1, arc: 0 },
  { name: "beetle", from: 100, every: 3, count: 12, arc: 360 },
  { name: "moth", from: 120, every: 3, count: 130, arc: 360 },
  { name: "slug", from: 150, every: 4, count: 170, arc: 360 },
  { name: "beetle", from: 185, every: 2, count: 200, arc: 360 },
] as const;

/** A card can be held up to its `most`. Those with a `price` are also sold between nights. */
export const CARDS = [
  { id: "heat", label: "Hotter flame", blurb: "Everything burns harder.", most: 8, price: 40 },
  { id: "haste", label: "Bellows", blurb: "Sparks fly more often.", most: 6, price: 30 },
  { id: "heart", label: "Hot soup", blurb: "Two hearts, at once.", most: Infinity, price: 25 },
  { id: "magnet", label: "Lodestone", blurb: "Embers come from further.", most: 4, price: 15 },
  { id: "fan", label: "Split wick", blurb: "One more spark in each volley.", most: 6, price: 0 },
  { id: "pierce", label: "Needle", blurb: "Sparks go through one more.", most: 5, price: 0 },
  { id: "wisp", label: "Wisp", blurb: "A small friend circles you.", most: 6, price: 0 },
  { id: "flare", label: "Flare", blurb: "A ring of fire drives them back.", most: 5, price: 0 },
  { id: "boots", label: "Good boots", blurb: "You walk faster.", most: 4, price: 0 },
] as const;
export type Card = (typeof CARDS)[number];
