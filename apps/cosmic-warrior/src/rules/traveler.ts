import { Body, type Space, type Validators } from "@cosmic/core";
import { travel } from "../course/motion.ts";
import type { ObjectState } from "../course/state.ts";
import { whole } from "./setup.ts";

/** A body that moves as the course's objects do: a fixed distance a frame, with no inertia. */
export abstract class Traveler extends Body {
  static validators: Validators = { angle: whole };
  /** The course's id, which need not be unique. */
  serial = 0;

  /** The course's angle, which runs counterclockwise. */
  get bearing(): number {
    return 0 - this.angle;
  }

  set bearing(degrees: number) {
    this.angle = 0 - degrees;
  }

  get state(): ObjectState {
    return { x: this.x, y: this.y, angle: this.bearing, id: this.serial };
  }

  at({ x, y, angle, id }: ObjectState): this {
    this.x = x;
    this.y = y;
    this.bearing = angle;
    this.serial = id;
    return this;
  }

  advance(distance: number, space: Space): void {
    travel(this, this.bearing, distance, space);
  }
}
