import type { Step } from "@cosmic/core";
import { ADDED_FIELDS } from "@cosmic/core/internal";
import { liftOf } from "./floors.ts";
import type { Mover } from "./mover.ts";

/**
 * A jump that forgives. Keep one in a field of a {@link Mover}, and update it before each move.
 * @example
 * jump = new Jump({ height: 56 });
 *
 * move(step: Step) {
 *   if (this.jump.update(step, this, step.input(controls).held.jump)) step.play(boing);
 *   super.move(step);
 * }
 */
export class Jump {
  /** @internal */
  static [ADDED_FIELDS] = ["floorLift"];

  /** How high it goes while the button stays down, under the mover's `gravity`. It starts at 48. A rising floor adds to it. */
  height = 48;
  /** Seconds after walking off a ledge in which it still works. */
  coyoteTime = 0.1;
  /** Seconds before landing in which a press is kept for the landing. */
  bufferTime = 0.12;
  /** The share of its upward speed that is kept when the button is let go. */
  cut = 0.4;
  private sinceFloor = Number.POSITIVE_INFINITY;
  private sincePress = Number.POSITIVE_INFINITY;
  private wasHeld = false;
  private isRising = false;
  /** The `vy` that its floor added at take-off, which letting go does not cut. */
  private floorLift = 0;

  constructor(settings: Partial<Pick<Jump, "height" | "coyoteTime" | "bufferTime" | "cut">> = {}) {
    Object.assign(this, settings);
  }

  /**
   * Sets the mover's `vy`, given whether the button is down.
   * @returns true in the step in which it takes off.
   */
  update(step: Step, mover: Mover, held: boolean): boolean {
    const { dt } = step;
    // Already going up, as from a spring, is not standing.
    this.sinceFloor = mover.vy < 0 ? Infinity : mover.onFloor ? 0 : this.sinceFloor + dt;
    this.sincePress = held && !this.wasHeld ? 0 : this.sincePress + dt;
    this.wasHeld = held;
    const takesOff = this.sinceFloor <= this.coyoteTime && this.sincePress <= this.bufferTime;
    if (takesOff) {
      // Gravity acts before each move, so half a step of it is made up for.
      mover.vy = -Math.sqrt(2 * mover.gravity * this.height) - (mover.gravity * dt) / 2;
      this.sinceFloor = this.sincePress = Number.POSITIVE_INFINITY;
    }
    // The mover adds its floor's speed as it leaves, so in the step of take-off there is none yet.
    const lift = takesOff ? 0 : this.floorLift;
    this.isRising = takesOff || (this.isRising && mover.vy < lift);
    if (this.isRising && !held) {
      mover.vy = lift + (mover.vy - lift) * this.cut;
      this.isRising = false;
    }
    if (takesOff) this.floorLift = liftOf(step, mover);
    return takesOff;
  }
}
