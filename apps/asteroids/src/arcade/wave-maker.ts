import { type Drawing, Flyer, type Step, Timer, type View } from "@cosmic/core";
import { waveWarning } from "../art/notices.ts";
import { Rock } from "./rock.ts";

/** Refills the field a little after it empties. */
export class WaveMaker extends Flyer {
  lull = new Timer(4, { repeats: true });
  /** How many waves there have been. */
  waves = 0;

  override tick(step: Step): void {
    if (!step.first(Rock) && this.lull.rings(step.dt)) this.release(step);
  }

  release(step: Step): void {
    this.waves++;
    for (let rocks = Math.min(2 + 2 * this.waves, 11); rocks > 0; rocks--) {
      Rock.launch(step, "large", { x: 0, y: step.random.between(0, step.space.height) });
    }
  }

  override draw(view: View): Drawing {
    return !view.first(Rock) && waveWarning(this.waves + 1, this.lull.progress, view);
  }
}
