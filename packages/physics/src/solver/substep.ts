import { type Conditions, Metres } from "../units.ts";

/**
 * A constraint that acts as a stiff, damped spring (Erin Catto's "soft constraints"). An impulse is
 * `-massScale * mass * (speed + biasRate * error) - impulseScale * impulseSoFar`.
 */
export class Softness {
  biasRate = 0;
  massScale = 1;
  impulseScale = 0;

  /** `frequency` is in hertz, and `h` is the length of a substep. */
  tune(frequency: number, dampingRatio: number, h: number): this {
    const omega = 2 * Math.PI * frequency;
    const damping = 2 * dampingRatio + h * omega;
    this.biasRate = omega / damping;
    this.impulseScale = 1 / (1 + h * omega * damping);
    this.massScale = 1 - this.impulseScale;
    return this;
  }
}

/** Constraints are as stiff as the substeps can follow: they swing once in this many.
 * With stiffer contacts, a large pyramid never stops shaking. */
const CONTACT_PERIOD = 8;
const JOINT_PERIOD = 4;
const CONTACT_DAMPING = 8;
const JOINT_DAMPING = 2;

/** What is the same for every constraint that is solved at one rate. */
export class Substep {
  /** Its length in seconds. */
  h = 0;
  pushSpeed = 0;
  bounceSpeed = 0;
  slop = 0;
  readonly contact = new Softness();
  readonly joint = new Softness();
  /** No spring at all, for the pass that takes back the speed that springs have added. */
  readonly rigid = new Softness();

  tune({ dt, metre }: Conditions, count: number): void {
    const h = dt / count;
    this.h = h;
    this.pushSpeed = Metres.pushSpeed * metre;
    this.bounceSpeed = Metres.bounceSpeed * metre;
    this.slop = Metres.slop * metre;
    this.contact.tune(1 / (CONTACT_PERIOD * h), CONTACT_DAMPING, h);
    this.joint.tune(1 / (JOINT_PERIOD * h), JOINT_DAMPING, h);
  }
}
