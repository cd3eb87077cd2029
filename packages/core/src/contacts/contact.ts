import { type Space, Vector } from "@cosmic/math";

/** How a body touches another, from the side of the one that asked. Read it during its step. */
export interface Contact {
  /** The way out: one unit long, pointing from the other body towards this one. */
  readonly normal: Vector;
  /** How far they overlap along the normal. */
  readonly depth: number;
  /** How far through the step they met, from 0 to 1. It is 1 unless one is a `FastBody`. */
  readonly time: number;
  /** Where this body's centre was at that time. */
  readonly position: Vector;
}

/** Where the bodies stood when an encounter began. */
export interface Circles {
  readonly space: Space;
  circleAt(slot: number, encounter: number): [center: Vector, radius: number];
}

/** Most handlers never look at their contact, so nothing is worked out until one does. */
export class CircleContact implements Contact {
  readonly #circles: Circles;
  readonly #encounter: number;
  readonly #slot: number;
  readonly #other: number;

  constructor(circles: Circles, encounter: number, slot: number, other: number) {
    this.#circles = circles;
    this.#encounter = encounter;
    this.#slot = slot;
    this.#other = other;
  }

  get time(): number {
    return 1;
  }

  get normal(): Vector {
    const [away] = this.#measure();
    // Two bodies on one spot must still be sent opposite ways.
    return away.length === 0
      ? new Vector(Math.sign(this.#slot - this.#other), 0)
      : away.withLength(1);
  }

  get depth(): number {
    const [away, reach] = this.#measure();
    return reach - away.length;
  }

  get position(): Vector {
    return this.#circles.circleAt(this.#slot, this.#encounter)[0];
  }

  #measure(): [away: Vector, reach: number] {
    const [center, radius] = this.#circles.circleAt(this.#slot, this.#encounter);
    const [otherCenter, otherRadius] = this.#circles.circleAt(this.#other, this.#encounter);
    return [this.#circles.space.offset(otherCenter, center), radius + otherRadius];
  }
}
