import { Body, type Drawing, type Step, Timer, type View } from "@cosmic/core";
import { bonusLook } from "../look/notices.ts";

/** Points just scored, floating up from where they were earned. */
export class Bonus extends Body {
  override vy = -70;
  points = 0;
  life: Timer = new Timer(1);

  override tick(step: Step): void {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  override draw(view: View): Drawing {
    return bonusLook(this.points, this.life.progress + view.afterEnd);
  }
}
