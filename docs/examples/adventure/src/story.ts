import { inkStory } from "@cosmic/story/ink";
import compiled from "./assets/bellwether.ink.json" with { type: "json" };
import { Cheese } from "./cheese.ts";
import type { Item } from "./items.ts";
import { sounds } from "./sounds.ts";
import { heroOf } from "./talk.ts";

/** What the villagers say, from words/bellwether.ink, with the functions that it calls. */
export const story = inkStory(compiled, {
  queries: { count: (census, item: Item) => heroOf(census).count(item) },
  actions: {
    take: (step, item: Item, number: number) => heroOf(step).gain(item, -number),
    give(step, item: Item) {
      heroOf(step).gain(item);
      step.play(item === "coin" ? sounds.coin : sounds.found);
    },
    putCheesesBack(step) {
      for (const cheese of step.every(Cheese)) cheese.goHome();
    },
  },
});
