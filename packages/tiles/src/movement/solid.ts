import type { Point, Step } from "@cosmic/core";
import { SolidBase, type Solidity } from "../collision/solidity.ts";
import { convoyOf, isMoving } from "./convoy.ts";
import { SLOP } from "./sweeper.ts";
import { travelTogether } from "./travel.ts";

/**
 * An upright box that blocks every {@link Mover}: a wall, a door, a lift. Given a velocity, it
 * passes through maps, carries its riders and pushes what is in its way. It stops short of
 * squeezing a mover into something, and marks that mover `crushed`. Leave its `angle` at 0.
 * @example
 * class Lift extends Solid {
 *   width = 48;
 *   height = 8;
 *
 *   move(step: Step) {
 *     this.vy = 40 * sinDeg(90 * step.time);
 *   }
 * }
 */
export abstract class Solid extends SolidBase {
  /** Makes it a platform that blocks only what comes down on it. */
  oneWay = false;

  /** How it blocks. Override it for a door that opens. */
  solidity(): Solidity {
    return this.oneWay ? "oneWay" : "solid";
  }

  /** Only for steering. A solid travels after all movers have, so that their ages do not matter. */
  override move(_step: Step): void {}

  /**
   * Travels by its velocity, together with the solids near it, so steer in `move` and not here. An
   * override must call `super.beginInteractions(step)`.
   */
  override beginInteractions(step: Step): void {
    if (!Number.isFinite(this.vx + this.vy)) {
      throw new RangeError(`expected a finite velocity, found ${this.vx}, ${this.vy}`);
    }
    if (isMoving(this)) travelTogether(step, convoyOf(step, this));
  }

  /**
   * Sets its velocity to head for a point at a speed, and stop exactly there.
   * @returns whether it is there already.
   */
  headFor(step: Step, target: Point, speed: number): boolean {
    const way = step.space.offset(this, target);
    const hasArrived = way.length < SLOP;
    this.velocity = way.times(hasArrived ? 0 : Math.min(speed / way.length, 1 / step.dt));
    return hasArrived;
  }
}
