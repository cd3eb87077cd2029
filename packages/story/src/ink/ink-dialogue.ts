import type { Census, Step } from "@cosmic/core";
import { DialogueBox } from "../dialogue/dialogue-box.ts";
import type { Line, Reply } from "../dialogue/line.ts";
import { Ink } from "./ink.ts";

/**
 * Shows the world's {@link Ink} story in a dialogue box, and leaves when the story stops. A line
 * such as `Mara: Hello.` has a speaker.
 * @example step.add(new InkDialogue(), { knot: "mara" });
 */
export class InkDialogue extends DialogueBox {
  /** Where to begin: a knot, or `"knot.stitch"`. If empty, the story goes on from where it is. */
  knot = "";
  private hasBegun = false;

  /** The story to show. Override it in a game that has several. */
  ink(census: Census): Ink {
    const ink = census.first(Ink);
    if (ink) return ink;
    throw new Error(
      "there is no Ink flyer; add one at the start, and list it in the level's keeps",
    );
  }

  /** What the story has just said. */
  line(census: Census): Line | undefined {
    return this.hasBegun ? this.ink(census).line : undefined;
  }

  /** Begins, and types. */
  override tick(step: Step): void {
    const ink = this.ink(step);
    if (!this.hasBegun && this.knot) ink.goTo(step, this.knot);
    else if (!this.hasBegun && !ink.line) ink.next(step);
    this.hasBegun = true;
    if (!ink.line) step.remove(this);
    super.tick(step);
  }

  /** Gives the story the answer, if it asked, and takes its next line. */
  protected advance(step: Step, { index }: Reply): void {
    const ink = this.ink(step);
    const before = ink.line?.text;
    ink.next(step, index);
    if (!ink.line) step.remove(this);
    // Words that stay on show are not typed again.
    else if (ink.line.text === before) this.typed = before.length;
  }
}
