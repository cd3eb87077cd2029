import { type Kind, place, type Step } from "@cosmic/core";
import { DialogueBox, type DialogueStyle, type Line } from "@cosmic/story";
import { COLORS } from "../art/colors.ts";
import { panel } from "../art/lettering.ts";
import { look } from "../art/looks.ts";
import { font } from "../art/sheets.ts";
import { Dust } from "../effects.ts";
import { sounds } from "../sounds.ts";
import { type Card, isJumpTapped } from "./jump-tap.ts";

const STYLE: DialogueStyle = {
  text: { font, fill: COLORS.white },
  accent: COLORS.gold,
  width: 264,
  edge: "top",
  voice: sounds.speech,
  panel,
  portrait: (_line, { time }, isTyping) =>
    place(look("tock", isTyping ? 6 * time : 0), { scale: 2 }),
};

/** Tock's words, a page at a time. */
export class Dialogue extends DialogueBox implements Card {
  age = 0;
  wasPressed = false;
  pages = [""];

  line(): Line {
    return { speaker: "Tock", text: this.pages[0] ?? "" };
  }

  override style(): DialogueStyle {
    return STYLE;
  }

  override allows(): readonly Kind[] {
    return [...super.allows(), Dust];
  }

  override tick(step: Step): void {
    super.tick(step);
    if (isJumpTapped(this, step)) this.choose("next", step);
  }

  protected advance(step: Step): void {
    if (this.pages.length === 1) step.remove(this);
    else this.pages = this.pages.slice(1);
  }
}
