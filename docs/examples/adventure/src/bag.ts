import type { Census, Choice, Drawing, Step, View } from "@cosmic/core";
import { box, column, hotspot, hud, Modal, place, row, scrollList } from "@cosmic/core";
import { GOLD, GREY, icon, panel, words } from "./art.ts";
import { controls } from "./controls.ts";
import { ITEMS, type Item } from "./items.ts";
import { sounds } from "./sounds.ts";
import { heroOf, inkOf } from "./talk.ts";

const ROW = { width: 140, height: 20 };

/** Lists what the hero carries, and what to do next. */
export class Bag extends Modal {
  override choices(census: Census): Choice[] {
    const items = itemsOf(census).map((id) => ({ id, label: labelOf(census, id) }));
    return [...items, { id: "close", label: "Close", role: "back" }];
  }

  override choicePrompt(census: Census): string {
    return String(inkOf(census).get("errand"));
  }

  override choose(id: string, step: Step): void {
    const hero = heroOf(step);
    const isEaten = id === "pie" && hero.hearts < hero.mostHearts;
    if (isEaten) {
      hero.gain("pie", -1);
      hero.heal();
      step.play(sounds.healed);
    }
    if (isEaten || id === "close") step.remove(this);
  }

  override move(step: Step): void {
    if (step.input(controls).pressed.bag) step.remove(this);
  }

  override draw(view: View): Drawing {
    const items = itemsOf(view);
    const entry = (id: string, label: string, picture?: Drawing): Drawing =>
      hotspot(id, [
        box(ROW.width, ROW.height, { fill: "#5b3f8f", alpha: view.focus === id ? 1 : 0 }),
        place(picture, { x: -58 }),
        place(words(label, { align: "left" }), { x: -46 }),
      ]);
    const list = column(items.map((id) => entry(id, labelOf(view, id), icon(id))));
    const focused = items.find((id) => id === view.focus);
    const note = { width: 150, align: "left" } as const;
    const notes = [
      words("To do", { ...note, fill: GOLD }),
      words(this.choicePrompt(view), note),
      words(`Sheep at home: ${inkOf(view).get("sheep")} of 3`, note),
      focused && words(ITEMS[focused].about, { ...note, fill: GREY }),
    ];
    const left = column(
      [
        words(`${heroOf(view).name}'s bag`, { fill: GOLD }),
        scrollList("bag", list, { width: ROW.width + 4, height: 4.5 * ROW.height, bar: GOLD }),
        entry("close", "Close"),
      ],
      { gap: 4 },
    );
    const right = [
      place(box(note.width, 130, { fill: "#000", alpha: 0 }), { x: note.width / 2, y: 65 }),
      column(notes, { gap: 5, align: "start", anchor: { x: 0, y: 0 } }),
    ];
    const page = row([left, right], { gap: 8, padding: 8, align: "start", background: panel });
    return hud(page, { x: view.screen.width / 2, y: view.screen.height / 2 + 10, layer: 10 });
  }
}

function itemsOf(census: Census): Item[] {
  return (Object.keys(ITEMS) as Item[]).filter((item) => heroOf(census).count(item) > 0);
}

function labelOf(census: Census, item: Item): string {
  const count = heroOf(census).count(item);
  return ITEMS[item].name + (count > 1 ? ` (${count})` : "");
}
