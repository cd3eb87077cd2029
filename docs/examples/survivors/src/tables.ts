/** Each breed comes out `from` some second of the night, at a `rate` a second that has a `growth`. */
export const BREEDS = {
  moth: { color: "#c9b8f0", radius: 5, speed: 34, health: 2, from: 0, rate: 2.5, growth: 9 },
  slug: { color: "#7ed957", radius: 6, speed: 22, health: 9, from: 25, rate: 1, growth: 6 },
  wraith: { color: "#7fe7f0", radius: 5, speed: 58, health: 4, from: 70, rate: 0.7, growth: 1 },
  beetle: { color: "#f0546c", radius: 7, speed: 30, health: 40, from: 110, rate: 1, growth: 6 },
  queen: { color: "#ff9de2", radius: 14, speed: 46, health: 450, from: 90, rate: 0.03, growth: 0 },
};
export type BreedName = keyof typeof BREEDS;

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
