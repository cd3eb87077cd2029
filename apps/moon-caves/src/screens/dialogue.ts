import { type Drawing, hud, place, type Step, type View } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { label, panel, prompt } from "../art/lettering.ts";
import { look } from "../art/looks.ts";
import { sounds } from "../sounds.ts";
import { Notice } from "./notice.ts";

const LETTERS_PER_SECOND = 50;
const LETTERS_PER_BLIP = 4;

/** Tock's words, typed out a page at a time. A tap finishes the page, and another turns it. */
export class Dialogue extends Notice {
  pages = [""];
  /** How many letters of the first page show. */
  typed = 0;

  get page(): string {
    return this.pages[0] ?? "";
  }

  get isTyping(): boolean {
    return this.typed < this.page.length;
  }

  override tick(step: Step): void {
    if (this.isTyping) this.type(step);
    super.tick(step);
  }

  override draw({ screen, time }: View): Drawing {
    const style = { align: "left", verticalAlign: "top" } as const;
    const card = [
      panel(320, 54),
      place(look("tock", this.isTyping ? 6 * time : 0), { x: -136, scale: 2 }),
      place(label("Tock", { ...style, fill: COLORS.gold }), { x: -112, y: -25 }),
      place(label(this.page, { ...style, width: 264, reveal: this.typed }), { x: -112, y: -13 }),
      !this.isTyping && prompt(156, 21, time),
    ];
    return hud(card, { x: screen.width / 2, y: 50 });
  }

  protected tapped(step: Step): void {
    if (this.isTyping) this.typed = this.page.length;
    else if (this.pages.length === 1) step.remove(this);
    else [this.pages, this.typed] = [this.pages.slice(1), 0];
  }

  private type(step: Step): void {
    const blips = Math.floor(this.typed / LETTERS_PER_BLIP);
    this.typed += LETTERS_PER_SECOND * step.dt;
    if (Math.floor(this.typed / LETTERS_PER_BLIP) === blips) return;
    step.play(sounds.speech, undefined, {
      pitch: 1 + (this.page.charCodeAt(this.typed - 1) % 5) / 10,
    });
  }
}
