import { type Drawing, Flyer, type Step, Timer, type View } from "@cosmic/core";
import { countdownLook } from "../look/notices.ts";
import { sounds } from "../sounds.ts";
import { Dropper } from "./dropper.ts";

/** Three seconds in which to read the hint and try the controls. The clock waits for it. */
export class Countdown extends Flyer {
  count = 3;
  second: Timer = new Timer(1, { repeats: true });

  override endInteractions(step: Step): void {
    if (!this.second.rings(step.dt)) return;
    this.count--;
    step.play(this.count > 0 ? sounds.count : sounds.go);
    if (this.count > 0) return;
    step.remove(this);
    step.add(new Dropper());
  }

  override draw(view: View): Drawing {
    // The very first picture is the one behind the start menu.
    return view.time > 0 && countdownLook(this.count, this.second.progress);
  }
}
