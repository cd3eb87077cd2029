/** What the bag can hold, in the order that it is listed. Each key is also a picture's name. */
export const ITEMS = {
  pie: { name: "Apple pie", about: "Still warm. Eat it to heal all your hearts." },
  crook: { name: "Crook", about: "For steering sheep, and for bopping anything else." },
  lantern: { name: "Lantern", about: "Bram's best. It lights the dark, and any torch." },
  tinderbox: { name: "Tinderbox", about: "It smells of crab. Bram wants it back." },
  earmuffs: { name: "Earmuffs", about: "Very thick, and made for a very large head." },
  boots: { name: "Quick boots", about: "You walk faster, and slightly louder." },
  ferrule: { name: "Iron tip", about: "Your crook hits twice as hard." },
  mushroom: { name: "Mushroom", about: "Tilly pays for these." },
  shell: { name: "Shell", about: "Children will tell you anything for one." },
  scarf: { name: "Scarf", about: "Gran made it. You may not take it off." },
  map: { name: "Map", about: "It shows where you are, in the top corner." },
  coin: { name: "Coins", about: "Tilly takes them." },
} as const;

export type Item = keyof typeof ITEMS;
