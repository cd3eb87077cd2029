import type { Drawing, Step, Validators, View } from "@cosmic/core";
import { Body, box, Flyer, hud, place, sprite, Timer } from "@cosmic/core";
import { animated, GOLD, sheet, words } from "./art.ts";
import { hand } from "./setup.ts";
import type { Card } from "./tables.ts";

/** What the keepers share: they live, learn and earn together. */
export class Hearth extends Flyer {
  static validators: Validators = { bought: hand };
  hearts = 5;
  level = 1;
  embers = 0;
  kills = 0;
  /** Under version 1's rules, what was bought in the camp is paid for when the night ends. */
  bought: Card["id"][] = [];

  /** From 0 to 1, on the way to the next level. */
  get progress(): number {
    return this.embers / (2 + 5 * this.level + (this.level * this.level * this.level) / 10);
  }

  get gold(): number {
    return Math.floor(2 * Math.sqrt(this.kills));
  }

  draw(): Drawing {
    const filled = 640 * Math.min(this.progress, 1);
    return hud([
      place(box(640, 34, { fill: "#070b16b0", layer: -1 }), { x: 320, y: 17 }),
      place(box(640, 4, { fill: "#070b16" }), { x: 320, y: 2 }),
      place(box(filled, 4, { fill: GOLD }), { x: filled / 2, y: 2 }),
      place(sprite(sheet, { frame: "heart" }), { x: 16, y: 19 }),
      words(this.hearts, { x: 28, y: 21 }, { align: "left", fill: "#ff8095" }),
      words(`Level ${this.level}   Gold ${this.gold}`, { x: 632, y: 21 }, { align: "right" }),
    ]);
  }
}

/** What an enemy leaves behind. It goes cold unless somebody fetches it. */
export class Ember extends Body {
  radius = 3;
  worth = 1;
  warmth = new Timer(20);

  tick(step: Step): void {
    if (this.warmth.rings(step.dt)) step.remove(this);
  }

  draw(view: View): Drawing {
    const ember = animated("ember", view.time + this.id / 7, { standIn: "#b36b00", layer: -1 });
    return place(ember, { scale: this.worth > 9 ? 2 : 1, alpha: Math.min(this.warmth.left, 1) });
  }
}
