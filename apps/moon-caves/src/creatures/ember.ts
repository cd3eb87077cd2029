import { Body, type Drawing, type Encounter, type Step, type View, wrap } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { glow, look } from "../art/looks.ts";
import { Pip } from "../pip.ts";

const SECONDS = { leaping: 1.4, resting: 1.4 };

/** Peeps out of lava and leaps on a steady beat, and cannot be stomped. */
export class Ember extends Body {
  override radius = 4;
  /** How high it leaps. */
  leap = 64;
  /** Seconds by which it is behind the beat. */
  delay = 0;
  homeY = 0;

  spawned(): void {
    this.homeY = this.y;
  }

  override move({ time }: Step): void {
    const part = wrap(time - this.delay, SECONDS.leaping + SECONDS.resting) / SECONDS.leaping;
    this.y = this.homeY - this.leap * Math.max(4 * part * (1 - part), 0);
  }

  override interact(step: Encounter): void {
    step.onContact(this, Pip, (pip) => pip.hit(step));
  }

  override draw({ time }: View): Drawing {
    return [glow(COLORS.flame), look("ember", time)];
  }
}
