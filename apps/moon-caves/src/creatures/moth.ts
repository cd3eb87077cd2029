import {
  Body,
  type Drawing,
  type Encounter,
  type Step,
  sinDeg,
  Timer,
  Vector,
  type View,
} from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { glow, look } from "../art/looks.ts";
import { Pip } from "../pip.ts";
import { isStomped } from "./stomp.ts";

const SECONDS_PER_SWAY = 3.6;

/** Sways about its place. A stomp only dazes it, since it may be the one way over a pit. */
export class Moth extends Body {
  override radius = 7;
  /** How far it sways to each side, and up and down. */
  across = 0;
  down = 4;
  home = new Vector();
  dazed = new Timer(1.5, { running: false });

  spawned(): void {
    this.home = this.position;
  }

  override move(step: Step): void {
    const sway = sinDeg((360 * step.time) / SECONDS_PER_SWAY);
    this.position = step.space.wrap(new Vector(this.across, this.down).times(sway).plus(this.home));
  }

  override interact(step: Encounter): void {
    step.onContact(this, Pip, (pip) => {
      if (!this.dazed.running && isStomped(step, this, pip)) this.dazed.restart();
    });
  }

  override tick(step: Step): void {
    this.dazed.rings(step.dt);
  }

  override draw({ time }: View): Drawing {
    if (this.dazed.running) return look("moth", 0, { flipY: true, alpha: 0.35 });
    return [glow(COLORS.gold, 0.25), look("moth", time)];
  }
}
