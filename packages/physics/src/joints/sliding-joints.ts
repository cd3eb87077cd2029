import type { Point, Step } from "@cosmic/core";
import type { RigidBody } from "../bodies/rigid-body.ts";
import { AMOUNT, checkFields, checkRange, FINITE, LIMIT } from "../faults.ts";
import { RADIANS } from "../units.ts";
import { Measure } from "./axis.ts";
import type { Constraint } from "./constraint.ts";
import { CHECK, CONSTRAIN, Joint } from "./joint.ts";

/** Keeps two points a distance apart. It is a rod, unless it is made a rope or a spring. */
export class DistanceJoint extends Joint {
  /** The distance. If it is 0, `join` sets it to the distance as it is then. */
  length = 0;
  /** Whether it only pulls, and goes slack when the points are nearer than `length`. */
  isRope = false;
  /** Bounces a second. Above 0 it is a spring that rests at `length`, or an elastic rope. */
  frequency = 0;
  /** From 0, for a spring that bounces on, to 1, for one that does not overshoot. */
  dampingRatio = 0.5;
  /** The shortest that a spring or the motor can make it. */
  minLength = 0;
  /** The longest that a spring or the motor can make it. */
  maxLength = Infinity;
  /** Pixels a second by which the motor lengthens it. */
  motorSpeed = 0;
  /** The motor's strength. Above 0, the motor holds a rod or a rope in place of `length`. */
  maxMotorForce = 0;

  /**
   * Joins two bodies as they stand now. Both must have been added.
   * @param a A body, or a point of the map.
   * @param atA Where on the map its first end is. Defaults to `a`.
   * @param atB Where on the map its second end is. Defaults to `b`.
   */
  override join(
    step: Step,
    a: RigidBody | Point,
    b: RigidBody,
    atA: Point = a,
    atB: Point = b,
  ): this {
    this.attach(step, a, b, atA, atB);
    if (this.length === 0) this.length = step.space.distance(atA, atB);
    return this;
  }

  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    const { length, isRope, frequency, maxMotorForce } = this;
    if (length === 0 && frequency === 0 && maxMotorForce === 0) {
      // With no length, it has no direction to pull along.
      constraint.pin();
      return;
    }
    const axis = constraint.along(Measure.Distance).sprung(frequency, this.dampingRatio, length);
    axis.driven(this.motorSpeed, maxMotorForce).onlyPulls = isRope;
    if (frequency === 0 && maxMotorForce === 0) axis.between(isRope ? -Infinity : length, length);
    else axis.between(this.minLength === 0 ? -Infinity : this.minLength, this.maxLength);
  }

  /** @internal */
  override [CHECK](): void {
    super[CHECK]();
    checkRange<DistanceJoint>(this, "minLength", "maxLength");
    checkFields<DistanceJoint>(this, FINITE, ["motorSpeed"]);
    checkFields<DistanceJoint>(this, LIMIT, ["maxMotorForce"]);
    checkFields<DistanceJoint>(this, AMOUNT, ["length", "frequency", "dampingRatio"]);
  }
}

/**
 * Lets the second body slide along a line of the first, without turning: a piston, a lift. Its
 * travel is how far the body has slid since they were joined.
 */
export class SliderJoint extends Joint {
  /** The line's direction in the first body's own coordinates, in degrees: 0 is right, 90 down. */
  axis = 0;
  /** The lowest travel. */
  minTravel = -Infinity;
  /** The highest travel. */
  maxTravel = Infinity;
  /** Pixels a second, along the axis. */
  motorSpeed = 0;
  /** The motor's strength. At 0 it is off. With a `motorSpeed` of 0 it is a brake. */
  maxMotorForce = 0;
  /** Bounces a second, of a spring that brings it back to 0. At 0 there is no spring. */
  frequency = 0;
  /** From 0, for a spring that bounces on, to 1, for one that does not overshoot. */
  dampingRatio = 0.5;

  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    constraint
      .along(Measure.Slide, this.axis)
      .between(this.minTravel, this.maxTravel)
      .sprung(this.frequency, this.dampingRatio, 0)
      .driven(this.motorSpeed, this.maxMotorForce);
    constraint.along(Measure.Turn).between(0, 0);
    constraint.along(Measure.Slide, this.axis + 90).between(0, 0);
  }

  /** @internal */
  override [CHECK](): void {
    super[CHECK]();
    checkRange<SliderJoint>(this, "minTravel", "maxTravel");
    checkFields<SliderJoint>(this, FINITE, ["axis", "motorSpeed"]);
    checkFields<SliderJoint>(this, LIMIT, ["maxMotorForce"]);
    checkFields<SliderJoint>(this, AMOUNT, ["frequency", "dampingRatio"]);
  }
}

/**
 * A wheel on a spring, with a motor that turns it.
 * @example step.add(new WheelJoint(), { frequency: 2 }).join(step, chassis, wheel);
 */
export class WheelJoint extends Joint {
  /** The spring's direction in the first body's own coordinates, in degrees. Defaults to down. */
  axis = 90;
  /** How far the wheel may move against the axis, as a negative number. */
  minTravel = -Infinity;
  /** How far the wheel may move along the axis. */
  maxTravel = Infinity;
  /** Degrees a second, clockwise, which drives a car to the right. */
  motorSpeed = 0;
  /** The motor's strength. At 0 it is off. With a `motorSpeed` of 0 it is a brake. */
  maxMotorTorque = 0;
  /** How many times a second the first body would bounce on this spring alone. */
  frequency = 2;
  /** From 0, for a spring that bounces on, to 1, for one that does not overshoot. */
  dampingRatio = 0.5;

  /** @internal */
  [CONSTRAIN](constraint: Constraint): void {
    const { a } = constraint;
    constraint.along(Measure.Turn).driven(this.motorSpeed * RADIANS, this.maxMotorTorque);
    const spring = constraint.along(Measure.Slide, this.axis);
    spring.between(this.minTravel, this.maxTravel).sprung(this.frequency, this.dampingRatio, 0);
    spring.springMass = a?.isDynamic ? a.body.density * a.geometry.area : 0;
    constraint.along(Measure.Slide, this.axis + 90).between(0, 0);
  }

  /** @internal */
  override [CHECK](): void {
    super[CHECK]();
    checkRange<WheelJoint>(this, "minTravel", "maxTravel");
    checkFields<WheelJoint>(this, FINITE, ["axis", "motorSpeed"]);
    checkFields<WheelJoint>(this, LIMIT, ["maxMotorTorque"]);
    checkFields<WheelJoint>(this, AMOUNT, ["frequency", "dampingRatio"]);
  }
}
