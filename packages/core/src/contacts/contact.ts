import { type Space, shortest, Vector } from "@cosmic/math";
import { type Collider, lengthOf } from "../geometry/collider.ts";
import { collide, type Manifold } from "../geometry/sweep.ts";
import type { Poses } from "./poses.ts";

/** How a body touches another, from the side of the one that asked. Read it during its step. */
export interface Contact {
  /** The way out: one unit long, pointing from the other body towards this one. */
  readonly normal: Vector;
  /** How far they overlap along the normal. */
  readonly depth: number;
  /** How far through the step they met, from 0 to 1. It is 1 unless one is swept. */
  readonly time: number;
  /** Where this body's centre was at that time. */
  readonly position: Vector;
  /** Between rigid bodies, how hard they pushed each other in this step. Otherwise 0. */
  readonly impulse: number;
}

/** Between two circles. Most handlers never look, so nothing is worked out until one does. */
export class CircleContact implements Contact {
  // Thousands are made in a step, and #private fields take several times as long to define.
  declare private readonly poses: Poses;
  declare private readonly generation: number;
  declare private readonly space: Space;
  declare private readonly slot: number;
  declare private readonly other: number;

  constructor(poses: Poses, space: Space, slot: number, other: number) {
    this.poses = poses;
    this.generation = poses.generation;
    this.space = space;
    this.slot = slot;
    this.other = other;
  }

  get time(): number {
    return 1;
  }

  get impulse(): number {
    return 0;
  }

  get normal(): Vector {
    const x = this.away(0);
    const y = this.away(1);
    const length = lengthOf(x, y);
    // Two bodies on one spot must still be sent opposite ways.
    const side = Math.sign(this.slot - this.other);
    return new Vector(length === 0 ? side : x / length, length === 0 ? 0 : y / length);
  }

  get depth(): number {
    const reach = this.poses.reach(this.slot) + this.poses.reach(this.other);
    return reach - lengthOf(this.away(0), this.away(1));
  }

  get position(): Vector {
    this.checkStep();
    return this.poses.center(this.slot);
  }

  /** One axis of the way from the other body. A crowd asks too often for vectors to be made. */
  private away(axis: 0 | 1): number {
    this.checkStep();
    const { circles } = this.poses;
    const { wraps, width, height } = this.space;
    const away = circles[3 * this.slot + axis]! - circles[3 * this.other + axis]!;
    return wraps ? shortest(away, axis === 0 ? width : height) : away;
  }

  private checkStep(): void {
    if (this.generation !== this.poses.generation) {
      throw new Error("a contact must be read during its own step");
    }
  }
}

/** Two colliders that touch. The older comes first, so that both sides get the same answer. */
export interface ColliderPair {
  readonly older: Collider;
  readonly younger: Collider;
  /** From the older to the younger. */
  readonly offset: Vector;
  readonly space: Space;
}

/** Between any other outlines. The exact test is run only if a handler looks. */
export class ColliderContact implements Contact {
  declare private readonly pair: ColliderPair;
  declare private readonly center: Vector;
  declare private readonly isOlder: boolean;
  declare private manifold: Manifold | undefined;

  constructor(pair: ColliderPair, center: Vector, isOlder: boolean) {
    this.pair = pair;
    this.center = center;
    this.isOlder = isOlder;
    this.manifold = undefined;
  }

  get normal(): Vector {
    const { normal } = this.describe();
    return this.isOlder ? normal : new Vector().minus(normal);
  }

  get depth(): number {
    return this.describe().depth;
  }

  get time(): number {
    return this.describe().time;
  }

  get impulse(): number {
    return 0;
  }

  get position(): Vector {
    const { older, younger, space } = this.pair;
    const { travelX, travelY } = this.isOlder ? older : younger;
    return space.wrap(this.center.minus(new Vector(travelX, travelY).times(1 - this.time)));
  }

  private describe(): Manifold {
    const { older, younger, offset, space } = this.pair;
    this.manifold ??= collide(older, younger, offset, space)!;
    return this.manifold;
  }
}
