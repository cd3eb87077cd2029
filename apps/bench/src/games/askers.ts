import {
  Body,
  BoxBody,
  circle,
  type Drawing,
  type Encounter,
  nearest,
  rayCast,
  type Step,
  separate,
  shove,
  within,
} from "@cosmic/core";
import { Drifter, tally, Wall } from "./bodies.ts";

export class Runner extends Body {
  override interact(step: Encounter): void {
    step.onContact(this, Wall, (_, contact) => {
      tally.hits++;
      separate(this, contact);
    });
  }
}

/** Steers to match the speed of those near it. */
export class Boid extends Body {
  override move(step: Step): void {
    const mates = within(step, Boid, this, 40);
    for (const mate of mates) {
      this.vx += (0.02 * (mate.vx - this.vx)) / mates.length;
      this.vy += (0.02 * (mate.vy - this.vy)) / mates.length;
    }
    tally.hits += mates.length;
    super.move(step);
  }
}

export class Hunter extends Body {
  override tick(step: Step): void {
    tally.hits += nearest(step, Drifter, this)?.id ?? 0;
  }
}

export class Huddler extends Body {
  override interact(step: Encounter): void {
    tally.hits += nearest(step, Huddler, this)?.id ?? 0;
  }
}

export class Guard extends Body {
  get sight(): number {
    return 300;
  }

  override tick(step: Step): void {
    const ray = { from: this, angle: this.angle, length: this.sight };
    tally.hits += rayCast(step, Wall, ray).length;
  }
}

export class Sniper extends Guard {
  override get sight(): number {
    return 3000;
  }
}

export class Porter extends BoxBody {
  override move(step: Step): void {
    const travel = this.velocity.times(step.dt);
    const pushes = (): typeof travel => travel;
    const share = shove(step, this, travel, { among: BoxBody, pushes });
    if (share < 1) this.velocity = this.velocity.rotated(90);
    else tally.hits++;
  }
}

export class Lamp extends BoxBody {
  static override reach = 5;

  override draw(): Drawing {
    return circle(4);
  }
}
