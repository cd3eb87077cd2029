import { Flyer, type Step, type Validators } from "@cosmic/core";
import * as v from "valibot";
import { Asteroid } from "./asteroid.ts";
import { mapOf, setup, whole } from "./setup.ts";

/** Keeps up the number of asteroids from the map's upcoming list. */
export class Supply extends Flyer {
  static validators: Validators = { used: v.pipe(whole, v.minValue(0)) };
  /** How many asteroids it keeps in play. */
  quota = 0;
  /** How far it has got through the list. */
  used = 0;
  exhausted = false;

  override endInteractions(step: Step): void {
    for (let count = step.every(Asteroid).length; count < this.quota && !this.exhausted; count++) {
      this.sendNext(step);
    }
  }

  private sendNext(step: Step): void {
    const next = mapOf(step.setup(setup), step.seed).upcoming[this.used];
    if (!next) {
      this.exhausted = true;
      step.say("Error: no more asteroids available");
      return;
    }
    this.used++;
    step.add(new Asteroid(next.type).at(next)).arrival = step.time;
    step.say(`Added asteroid ${next.id}`);
  }
}
