import { Burst, Camera, type Kind, Modal, type Step } from "@cosmic/core";
import { controls } from "../controls.ts";
import { Dust } from "../effects.ts";

/** Stops play to show something, until the player taps Jump. */
export abstract class Notice extends Modal {
  age = 0;
  wasPressed = false;

  override allows(): readonly Kind[] {
    return [Burst, Camera, Dust];
  }

  /** A tap counts when it is let go, or Pip would jump as the notice closed. */
  override tick(step: Step): void {
    const { held, pressed } = step.input(controls);
    this.age += step.dt;
    this.wasPressed ||= pressed.jump || pressed.leap;
    if (!this.wasPressed || held.jump || held.leap) return;
    this.wasPressed = false;
    this.tapped(step);
  }

  protected abstract tapped(step: Step): void;
}
