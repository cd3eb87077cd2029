import { Flyer, type Step, Timer } from "@cosmic/core";
import { SAUCER_SPEED, Saucer } from "./saucer.ts";
import { Scoreboard } from "./scoreboard.ts";

const SMALL_FROM = 3000;

/** Sends a saucer whenever there has been none for a while, from each side in turn. */
export class SaucerMaker extends Flyer {
  lull = new Timer(7, { repeats: true });
  fromLeft = true;

  override tick(step: Step): void {
    if (step.first(Saucer) || !this.lull.rings(step.dt)) return;
    const { width, height } = step.space;
    const score = step.first(Scoreboard)?.player.score ?? 0;
    step.add(new Saucer(score >= SMALL_FROM), {
      x: this.fromLeft ? 0 : width - 1,
      y: step.random.between(0, height),
      vx: this.fromLeft ? SAUCER_SPEED : -SAUCER_SPEED,
    });
    this.fromLeft = !this.fromLeft;
  }
}
