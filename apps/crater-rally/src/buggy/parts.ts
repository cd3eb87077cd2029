import type { Drawing, Encounter } from "@cosmic/core";
import { RigidBody, WheelJoint } from "@cosmic/physics";
import { WHEEL_RADIUS, wheelArt } from "../art/buggy.ts";

/** A chassis or a wheel. */
export abstract class BuggyPart extends RigidBody {
  static override reach = 160;
  override canSleep = false;
  player = 0;
  /** A ghost passes through other buggies, so one that has stopped never blocks the road. */
  isGhost = false;

  override ignores(other: RigidBody): boolean {
    return other instanceof BuggyPart && (this.isGhost || other.player === this.player);
  }
}

export class Wheel extends BuggyPart {
  override radius = WHEEL_RADIUS;
  override density = 0.35;
  override friction = 1.5;
  /** The id of what it stands on, or 0 in the air. */
  footing = 0;

  override interact(step: Encounter): void {
    this.footing = 0;
    step.onContact(this, RigidBody, (other, { normal }) => {
      if (normal.y < -0.3) this.footing = other.id;
    });
  }

  override draw(): Drawing {
    return wheelArt(this.player, this.isGhost);
  }
}

/** A wheel's spring and motor. */
export class Axle extends WheelJoint {
  override frequency = 2;
  override dampingRatio = 0.45;
  override minTravel = -8;
  override maxTravel = 7;
}
