/** What an axis measures. */
export enum Measure {
  /** The angle of B from A. */
  Turn,
  /** How far B's anchor is from A's, in a direction that turns with A. */
  Slide,
  /** The distance between the anchors. */
  Distance,
}

/**
 * One way in which two joined bodies can move, with its limits, spring and motor. Equal limits lock
 * it. Every joint is a pin, some axes, or both. Angles are radians.
 */
export class Axis {
  measure = Measure.Turn;
  /** For a slide: the direction in A's frame, in degrees. */
  angle = 0;
  min = 0;
  max = 0;
  /** Where the spring rests. */
  rest = 0;
  frequency = 0;
  dampingRatio = 0;
  /** The mass that would bounce at the spring's frequency, or 0 for that of the axis. */
  springMass = 0;
  motorSpeed = 0;
  maxMotor = 0;
  /** Whether the spring and the motor go slack instead of pushing. */
  onlyPulls = false;

  /** Impulses in a substep. Outside the solver they are forces. */
  spring = 0;
  motor = 0;
  limit = 0;
  /** How far past a limit it is let be. */
  slack = 0;

  /** Its value and its direction, along the map's axes, as the step begins. */
  start = 0;
  startX = 0;
  startY = 0;
  /** Its value now, and how that changes as B moves and as each body turns (its Jacobian). */
  value = 0;
  x = 0;
  y = 0;
  leverA = 0;
  leverB = 0;
  /** How much an impulse along it changes its speed. */
  k = 0;

  /** Leaves it free, with no spring or motor. */
  reset(measure: Measure, angle: number): this {
    this.measure = measure;
    this.angle = angle;
    this.min = -Infinity;
    this.max = Infinity;
    this.rest = this.frequency = this.dampingRatio = this.springMass = 0;
    this.motorSpeed = this.maxMotor = 0;
    this.onlyPulls = false;
    return this;
  }

  between(min: number, max: number): this {
    this.min = min;
    this.max = max;
    return this;
  }

  sprung(frequency: number, dampingRatio: number, rest: number): this {
    this.frequency = frequency;
    this.dampingRatio = dampingRatio;
    this.rest = rest;
    return this;
  }

  driven(speed: number, most: number): this {
    this.motorSpeed = speed;
    this.maxMotor = most;
    return this;
  }

  get isLimited(): boolean {
    return this.min > -Infinity || this.max < Infinity;
  }

  /** A sum of its settings, which is NaN if any is. */
  get signature(): number {
    const limits = finite(this.min) * 1.7 + finite(this.max) * 2.3 + this.angle * 0.37;
    const spring = this.rest * 2.9 + this.frequency * 3.7 + this.dampingRatio * 4.3;
    return (
      limits +
      spring +
      (this.onlyPulls ? 1 : 0) +
      this.motorSpeed * 5.9 +
      Math.sqrt(finite(this.maxMotor))
    );
  }
}

function finite(value: number): number {
  return Math.abs(value) === Infinity ? Math.sign(value) : value;
}
