import { type Census, place, type Step } from "@cosmic/core";
import { Cutscene, Dialogue, type DialogueStyle, type Script } from "@cosmic/story";
import { Ink, InkDialogue } from "@cosmic/story/ink";
import { CREAM, font, GOLD, hasPicture, icon, panel, tags } from "./art.ts";
import { Hero } from "./hero.ts";
import { sounds } from "./sounds.ts";

/** The hero and the story go from room to room, so both are always there. */
export const heroOf = (census: Census): Hero => census.first(Hero) as Hero;
export const inkOf = (census: Census): Ink => census.first(Ink) as Ink;

const STYLE: DialogueStyle = {
  text: { font, fill: CREAM },
  accent: GOLD,
  width: 290,
  voice: sounds.voice,
  tags,
  panel,
  portrait({ speaker = "" }, { time }, isTyping) {
    const flipX = isTyping && time % 0.24 < 0.12;
    const scale = speaker === "King" ? 2 : 3;
    return hasPicture(speaker) && place(icon(speaker, { flipX }), { scale });
  },
};

/** The camera stops at a room's edge, so there the box goes to the top, off those who are talking. */
function styleIn(census: Census): DialogueStyle {
  const { height } = census.space;
  return heroOf(census).y > Math.max(height - 96, height / 2 + 24)
    ? { ...STYLE, edge: "top" }
    : STYLE;
}

/** A conversation from words/bellwether.ink. */
export class Talk extends InkDialogue {
  override style(census: Census): DialogueStyle {
    return styleIn(census);
  }
}

/** A cut-scene from scripts.ts. */
export class Scene extends Cutscene {
  override style(census: Census): DialogueStyle {
    return styleIn(census);
  }
}

/** A sign's words, or what has been found. */
export class Remark extends Dialogue {
  override style(census: Census): DialogueStyle {
    return styleIn(census);
  }
}

export function play(step: Step, script: Script): void {
  heroOf(step).standStill();
  step.add(new Scene(), { script });
}

export function remark(step: Step, text: string): void {
  heroOf(step).standStill();
  step.add(new Remark(), { lines: [{ text }] });
}
