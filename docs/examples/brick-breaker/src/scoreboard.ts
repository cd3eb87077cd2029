import type { Drawing, Step } from "@cosmic/core";
import { box, circle, Flyer, hud, place, text } from "@cosmic/core";
import { notes } from "./sounds.ts";

/** Where the scoreboard ends and the court begins. */
export const CEILING = 48;

export class Scoreboard extends Flyer {
  points = 0;
  lives = 3;
  /** Bricks broken since a ball last met the paddle. */
  streak = 0;

  countBrick(step: Step): void {
    const note = notes[this.streak];
    if (note) step.play(note);
    this.points += 10 * (this.streak + 1);
    this.streak = Math.min(this.streak + 1, notes.length - 1);
  }

  draw(): Drawing {
    const life = circle(7, { fill: "#ff5c8a" });
    const bar = [
      box(800, CEILING, { fill: "#1a2247" }),
      place(text(this.points, { size: 26, bold: true, align: "left" }), { x: -380 }),
      this.streak > 0 && text(`×${this.streak + 1}`, { size: 26, bold: true, fill: "gold" }),
      Array.from({ length: this.lives }, (_, n) => place(life, { x: 372 - 24 * n })),
    ];
    return hud(bar, { x: 400, y: CEILING / 2 });
  }
}
