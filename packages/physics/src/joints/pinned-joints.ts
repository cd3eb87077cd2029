import { type Point, Vector } from "@cosmic/core";
import { AMOUNT, checkFields, checkRange, FINITE, LIMIT, POSITIVE } from "../faults.ts";
import { RADIANS } from "../units.ts";
import { Measure } from "./axis.ts";
import type { Constraint } from "./constraint.ts";
import { CHECK, CONSTRAIN, Joint } from "./joint.ts";

/**
 * A pin that two bodies turn about: a door, a see-saw, a link of a chain. Its angle is how far the
 * second body has turned clockwise from the first since they were joined, in degrees.
 */
export class HingeJoint extends Joint {
  /** The lowest angle. Whole turns count, so it may be below -360. */
  minAngle = -Infinity;
  /** The highest angle. */
  maxAngle = Infinity;
  /** Degrees a second, clockwise. */
  motorSpeed = 0;
  /** The motor's strength. At 0 it is off. With a `motorSpeed` of 0 it is a brake. */
  maxMotorTorque = 0;
  /** Swings a second, of a spring that turns it back to 0. At 0 there is no spring. */
  frequency = 0;
  /** From 0, for a spring that swings on, to 1, for one that does not overshoot. */
  dampingRatio = 0.5;

  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    const { minAngle, maxAngle, maxMotorTorque, frequency } = this;
    constraint.pin();
    const isLoose = minAngle === -Infinity && maxAngle === Infinity && frequency === 0;
    if (isLoose && maxMotorTorque === 0) return;
    constraint
      .along(Measure.Turn)
      .between(minAngle * RADIANS, maxAngle * RADIANS)
      .sprung(frequency, this.dampingRatio, 0)
      .driven(this.motorSpeed * RADIANS, maxMotorTorque);
  }

  /** @internal */
  override [CHECK](): void {
    super[CHECK]();
    checkRange<HingeJoint>(this, "minAngle", "maxAngle");
    checkFields<HingeJoint>(this, FINITE, ["motorSpeed"]);
    checkFields<HingeJoint>(this, LIMIT, ["maxMotorTorque"]);
    checkFields<HingeJoint>(this, AMOUNT, ["frequency", "dampingRatio"]);
  }
}

/** Holds two bodies as one, until it breaks. For a body that never breaks, use `compoundShape`. */
export class WeldJoint extends Joint {
  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    constraint.pin();
    constraint.along(Measure.Turn).between(0, 0);
  }
}

/** A dragged body's spin is slowed by this many radians per second squared, so that it settles. */
const DRAG_BRAKE = 8;

/**
 * Pulls a point of a body towards a target, such as the pointer.
 * @example
 * const drag = step.add(new DragJoint()).join(step, pointer, crate);
 * drag.target = pointer; // in each later step
 */
export class DragJoint extends Joint {
  /** Bounces a second, of the spring that pulls. */
  frequency = 5;
  /** From 0, for a spring that bounces on, to 1, for one that does not overshoot. */
  dampingRatio = 0.8;
  /** It pulls no harder than this times the body's mass, so that walls still stop the body. */
  maxAcceleration = 10_000;

  /** The point of the map that it pulls towards. */
  get target(): Point {
    return this.anchorA;
  }

  set target({ x, y }: Point) {
    this.anchorA = new Vector(x, y);
  }

  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    const { mass, inertia } = constraint.b.body;
    constraint.pin(this.frequency, this.dampingRatio, this.maxAcceleration * mass);
    constraint.along(Measure.Turn).driven(0, DRAG_BRAKE * inertia);
  }

  /** @internal */
  override [CHECK](): void {
    super[CHECK]();
    checkFields<DragJoint>(this, POSITIVE, ["frequency"]);
    checkFields<DragJoint>(this, AMOUNT, ["dampingRatio", "maxAcceleration"]);
  }
}
