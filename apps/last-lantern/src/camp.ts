import type { Census, Choice, Drawing, Step, Survey, Validators, View } from "@cosmic/core";
import {
  box,
  choiceButtons,
  defineEvent,
  grid,
  hotspot,
  hud,
  Modal,
  place,
  polar,
  sprite,
} from "@cosmic/core";
import { animated, GOLD, glow, MIST, NIGHT, panel, sheet, words } from "./art.ts";
import { Hearth } from "./hearth.ts";
import { Keeper } from "./keeper.ts";
import { broughtBy, buy, type Door, doors, priceOf, type Savings, savings } from "./setup.ts";
import { chime, pop } from "./sounds.ts";
import { CARDS, type Card } from "./tables.ts";

/** Asks the page for another kind of game: a world's own number of players never changes. */
export const doorEvent = defineEvent<{ door: string }>("door");

const DOORS = {
  begin: "Light the lantern",
  alone: "Play alone",
  friend: "Bring a friend",
  online: "Play online",
};
const WARES = CARDS.filter(({ price }) => price > 0);

// These are large enough for a thumb on a phone.
const DOOR = { direction: "row", width: 202, height: 56, gap: 8 } as const;
const WARE = { width: 307, height: 54 };

/** Online, players' gold stays at home. */
function isShopOpen({ seats }: Census): boolean {
  return seats.every(({ profile }) => profile === undefined);
}

/** The title screen, and its shop. */
export class Camp extends Modal {
  static validators: Validators = { savings, doors };
  savings: Savings = { gold: 0, cards: [] };
  doors: Door[] = [];

  get exits(): Choice[] {
    return (["begin", ...this.doors] as const).map((id) => ({ id, label: DOORS[id] }));
  }

  choices(survey: Survey): Choice[] {
    const wares = isShopOpen(survey) ? WARES : [];
    const labelOf = (card: Card): string => `${card.label}, ${this.tagOf(card)}`;
    return [
      ...this.exits,
      ...wares.map((card) => ({ id: card.id, label: labelOf(card), player: 0 })),
    ];
  }

  choicePrompt(census: Census): string {
    return isShopOpen(census)
      ? `You have ${this.savings.gold} gold. What it buys is yours every night.`
      : "Each keeper brings the cards that they have bought.";
  }

  tagOf({ id }: Card): string {
    const price = priceOf(id, this.savings);
    return price < Infinity ? `${price} gold` : "Sold out";
  }

  choose(id: string, step: Step): void {
    const card = WARES.find((ware) => ware.id === id);
    if (card) this.sell(step, card);
    else if (id !== "begin") step.emit(doorEvent({ door: id }));
    else {
      for (const keeper of step.every(Keeper)) {
        const seat = step.seats[keeper.player];
        for (const id of (seat && broughtBy(seat)) ?? this.savings.cards) keeper.take(step, id);
      }
      step.remove(this);
    }
  }

  sell(step: Step, card: Card): void {
    const price = priceOf(card.id, this.savings);
    const isSold = price <= this.savings.gold;
    step.play(isSold ? chime : pop);
    if (!isSold) return;
    this.savings = buy(this.savings, card.id);
    if (step.rulesVersion < 2) step.first(Hearth)?.bought.push(card.id);
    else step.changeProfile({ card: card.id, price });
  }

  draw(view: View): Drawing {
    const { focus, time } = view;
    const door = ({ label }: Choice, isLit: boolean): Drawing => [
      panel(DOOR.width, DOOR.height, isLit),
      words(label, { y: 2 }, { fill: isLit ? GOLD : "white" }),
    ];
    const ware = (card: Card): Drawing => {
      const fill = priceOf(card.id, this.savings) <= this.savings.gold ? GOLD : MIST;
      return hotspot(card.id, [
        panel(WARE.width, WARE.height, card.id === focus),
        place(sprite(sheet, { frame: card.id }), { x: -126, scale: 2 }),
        words(card.label, { x: -102, y: 2 }, { align: "left" }),
        words(this.tagOf(card), { x: 144, y: 2, scale: 3 }, { align: "right", fill }),
      ]);
    };
    const moths = Array.from({ length: 14 }, (_, n) => {
      const { x, y } = polar(n * 77 + time * (n % 2 ? 30 + n : -45), 40 + 4 * n);
      return place(animated("moth", time + n / 7), { x, y: y / 2.5 });
    });
    const lantern = [
      glow(220, "#b8742e"),
      place(sprite(sheet, { frame: "lantern" }), { scale: 5 }),
    ];
    const advice =
      WARES.find(({ id }) => id === focus)?.blurb ?? "Walk, aim, and keep the light until dawn.";
    const menu = [
      place(box(640, 360, { fill: NIGHT }), { y: 180 }),
      place([lantern, moths], { x: -220, y: 54 }),
      words("LAST LANTERN", { x: 60, y: 50, scale: 6 }, { fill: GOLD }),
      words(advice, { x: 60, y: 100 }, { fill: MIST }),
      place(choiceButtons(this.exits, { ...DOOR, focus, draw: door }), { y: 156 }),
      words(this.choicePrompt(view), { y: 216 }),
      isShopOpen(view) && place(grid(WARES.map(ware), { columns: 2, gap: 6 }), { y: 292 }),
    ];
    return hud(menu, { x: 320 });
  }
}
