import { Vector } from "@cosmic/math";

/** How a body touches another, from the side of the one that asked. */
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

/** Most handlers never look at their contact, so nothing is worked out until one does. */
export class CircleContact implements Contact {
  readonly time = 1;
  readonly #x: number;
  readonly #y: number;
  readonly #awayX: number;
  readonly #awayY: number;
  readonly #reach: number;
  readonly #isOlder: boolean;

  constructor(x: number, y: number, awayX: number, awayY: number, reach: number, older: boolean) {
    this.#x = x;
    this.#y = y;
    this.#awayX = awayX;
    this.#awayY = awayY;
    this.#reach = reach;
    this.#isOlder = older;
  }

  get normal(): Vector {
    const away = new Vector(this.#awayX, this.#awayY);
    // Two bodies on one spot must still be sent opposite ways.
    return away.length === 0 ? new Vector(this.#isOlder ? -1 : 1, 0) : away.withLength(1);
  }

  get depth(): number {
    return this.#reach - new Vector(this.#awayX, this.#awayY).length;
  }

  get position(): Vector {
    return new Vector(this.#x, this.#y);
  }
}
