import type { Drawing, Encounter, Point, Step, View } from "@cosmic/core";
import { Body, Burst, Camera, light, sinDeg } from "@cosmic/core";
import { Door } from "@cosmic/story/tiles";
import { Solid } from "@cosmic/tiles";
import { dot, FLAME, GOLD, icon, standing } from "./art.ts";
import { Fixture } from "./fixture.ts";
import { Hero } from "./hero.ts";
import { ITEMS, type Item } from "./items.ts";
import { sounds } from "./sounds.ts";
import { inkOf, remark } from "./talk.ts";

export class Sign extends Fixture {
  words = "";

  use(step: Step): void {
    remark(step, this.words);
  }

  override draw(): Drawing {
    return standing("sign");
  }
}

export class Chest extends Fixture {
  item: Item | "heart" = "coin";
  count = 1;
  isOpen = false;

  override isUsable(): boolean {
    return !this.isOpen;
  }

  use(step: Step, hero: Hero): void {
    const { item, count } = this;
    this.isOpen = true;
    hero.gain(item, count);
    const name = item === "heart" ? "Another heart" : ITEMS[item].name;
    remark(step, `<${item}> <gold>${name}</gold>${count > 1 ? ` (${count})` : ""}!`);
    if (item === "tinderbox") inkOf(step).set("errand", "Take the tinderbox back to Bram.");
    step.add(new Burst(this), { color: GOLD, reach: 22, size: 1 });
    step.play(sounds.found);
  }

  override draw(): Drawing {
    return standing(this.isOpen ? "chest 1" : "chest");
  }
}

/** Something on the ground, which the hero takes by walking over it. */
export class Pickup extends Body {
  override radius = 6;
  item: Item | "heart" = "coin";

  override interact(step: Encounter): void {
    step.onContact(this, Hero, (hero) => {
      step.remove(this);
      if (this.item === "heart") hero.hearts = Math.min(hero.hearts + 1, hero.mostHearts);
      else hero.gain(this.item);
      step.play(this.item === "coin" ? sounds.coin : sounds.healed, this);
    });
  }

  override draw({ time, isInset }: View): Drawing {
    return !isInset && standing(this.item, {}, Math.round(1 + sinDeg(300 * time + this.x)));
  }
}

/** What a bush or an enemy may leave behind. */
export function dropLoot(step: Step, at: Point, chance: number): void {
  if (!step.random.chance(chance)) return;
  step.add(new Pickup(), { position: at, item: step.random.chance(0.25) ? "heart" : "coin" });
}

function flames(name: string, radius: number, { time }: View, { x }: Point): Drawing {
  const flicker = 2 * sinDeg(700 * time + x) + sinDeg(1900 * time);
  const frame = `${name} ${1 + (Math.floor(7 * time) % 2)}`;
  return [standing(frame), light(radius + flicker, { color: FLAME })];
}

/** Heals the hero. Like every door, it is a checkpoint. */
export class Campfire extends Fixture {
  use(step: Step, hero: Hero): void {
    hero.heal();
    step.checkpoint();
    step.play(sounds.healed);
    remark(step, "You rest by the fire, and feel as good as new.");
  }

  override draw(view: View): Drawing {
    return view.isInset ? dot(view, "#f28c38") : flames("fire", 80, view, this);
  }
}

export class Torch extends Fixture {
  override width = 6;
  override height = 6;
  isLit = false;

  override isUsable(): boolean {
    return !this.isLit;
  }

  use(step: Step): void {
    this.isLit = true;
    step.play(sounds.flame, this);
    const left = step.every(Torch).filter(({ isLit }) => !isLit).length;
    if (left > 0) step.say(`${left} more to light`);
    else step.first(Gate)?.open(step);
  }

  override draw(view: View): Drawing {
    if (view.isInset) return dot(view, this.isLit ? GOLD : "#7fd8e8");
    if (this.isLit) return flames("torch", 96, view, this);
    return [standing("torch"), light(14, { color: "#f55", alpha: 0.6 })];
  }
}

export class Gate extends Solid {
  override width = 16;
  override height = 16;

  open(step: Step): void {
    step.remove(this);
    step.play(sounds.rumble);
    step.first(Camera)?.shake(3, 0.8);
    remark(step, "To the north, a <gold>gate</gold> grinds open.");
  }

  override draw(): Drawing {
    return [icon("gate"), light(36, { color: "#9a6bd0", shadows: false })];
  }
}

export class CaveMouth extends Door {
  override opensFor(hero: Hero, step: Step): boolean {
    if (hero.count("lantern")) return true;
    remark(step, "It is far too dark in there. <gold>Bram</gold>, in the village, has lanterns.");
    return false;
  }
}
