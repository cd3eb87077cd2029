import { type Drawing, Flyer, type Step, type Validators, type View } from "@cosmic/core";
import { picture } from "./art/picture.ts";
import { LunarLander } from "./lander.ts";
import { controls, savedLander, setup } from "./setup.ts";
import { sounds } from "./sounds.ts";

/** The game's one flyer. It hands each turn's thrust to the lander and keeps the flight's log. */
export class Mission extends Flyer {
  static validators: Validators = { lander: savedLander };

  lander = new LunarLander();
  /** At the start, and after each turn. */
  altitudes = [this.lander.altitude];
  /** The fuel burnt in the latest turn. */
  burn = 0;

  override move(step: Step): void {
    const { thrust, burn } = step.input(controls).held;
    this.burn = this.lander.update(step.setup(setup).mode === "turns" ? thrust : Number(burn));
    this.altitudes.push(this.lander.altitude);
    step.play(this.burn > 0 ? sounds.burn : sounds.coast);
  }

  override tick(step: Step): void {
    const { isDown, hasCrashed, verdict } = this.lander;
    if (!isDown) return;
    step.play(hasCrashed ? sounds.crash : sounds.landing);
    step.end(hasCrashed ? "lost" : "won", { message: verdict });
  }

  override draw(view: View): Drawing {
    return picture(this, view);
  }
}
