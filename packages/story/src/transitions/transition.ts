import {
  Camera,
  type Drawing,
  type Kind,
  Modal,
  type Step,
  type Validators,
  type View,
} from "@cosmic/core";
import { takesTurns } from "../turns.ts";
import { type CurtainEffect, drawCurtain, effectSchema } from "./curtain.ts";

/**
 * Pauses the world, covers the picture, changes something, and uncovers the picture again. If it
 * enters a level, that level must keep it.
 * @example
 * class Sleep extends Transition {
 *   onCovered(step: Step) {
 *     step.enter(new Morning());
 *   }
 * }
 */
export abstract class Transition extends Modal {
  /** What a save's fields must be. */
  static validators: Validators = { effect: effectSchema };

  /** A fade, or a wipe and its direction. */
  effect: CurtainEffect = "fade";
  /** As in CSS. */
  color = "#000";
  /** How long it takes in all. */
  seconds = 0.6;
  private cover = 0;
  private isOpening = false;

  /** Called once, when nothing can be seen. */
  abstract onCovered(step: Step): void;

  /** Cameras carry on, so that they are in place when the picture is back. */
  override allows(): readonly Kind[] {
    return [Camera];
  }

  /** Closes, and then opens. */
  override tick(step: Step): void {
    if (takesTurns(step)) {
      step.remove(this);
      this.onCovered(step);
      return;
    }
    const change = this.seconds > 0 ? (2 * step.dt) / this.seconds : 1;
    if (this.isOpening) {
      this.cover = Math.max(this.cover - change, 0);
      if (this.cover === 0) step.remove(this);
      return;
    }
    this.cover = Math.min(this.cover + change, 1);
    this.isOpening = this.cover === 1;
    if (this.isOpening) this.onCovered(step);
  }

  /** Draws the fade or the wipe. */
  override draw(view: View): Drawing {
    return drawCurtain(this, this.cover, this.isOpening, view);
  }
}
