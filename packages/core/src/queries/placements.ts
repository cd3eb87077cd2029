import type { Point } from "@cosmic/math";
import type { Poses } from "../contacts/poses.ts";
import type { Body } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { boundingRadius, colliderOf, type Outline } from "../flyers/outlines.ts";
import type { BoxBody } from "../flyers/shaped-bodies.ts";
import { type Collider, standing } from "../geometry/collider.ts";

type Outlined = readonly { readonly outline: Outline }[];

interface Circle extends Point {
  readonly radius: number;
}

/** Where a query finds bodies, by slot. */
export interface Placements {
  /** Writes a body's x and y, and how far it reaches from there along each axis. */
  measure(slot: number, into: Float64Array, at: number): void;
  /** Whether `measure` would surely write what is already there. */
  isAt(slot: number, items: Float64Array, at: number): boolean;
  center(slot: number): Point;
  /** The centre and radius of a body that is known to be a circle. */
  circle(slot: number): Circle;
  /** A body's radius, or NaN if it is not a circle. */
  radius(slot: number): number;
  /** A body's outline, without the path that it travelled. */
  collider(slot: number): Collider;
}

/** Where the bodies are now. */
export class LivePlacements implements Placements {
  readonly #bodies: readonly Body[];
  readonly #kinds: Outlined;

  constructor(flyers: readonly Flyer[], kinds: Outlined) {
    this.#bodies = flyers as readonly Body[];
    this.#kinds = kinds;
  }

  measure(slot: number, into: Float64Array, at: number): void {
    const body = this.#bodies[slot]!;
    const { outline } = this.#kinds[slot]!;
    into[at] = body.x;
    into[at + 1] = body.y;
    if (outline === "box" && body.angle === 0) {
      into[at + 2] = Math.abs((body as BoxBody).width) / 2;
      into[at + 3] = Math.abs((body as BoxBody).height) / 2;
    } else {
      into[at + 2] = into[at + 3] =
        outline === "circle" ? body.radius : boundingRadius(body, outline);
    }
  }

  isAt(slot: number, items: Float64Array, at: number): boolean {
    const body = this.#bodies[slot]!;
    if (body.x !== items[at] || body.y !== items[at + 1]) return false;
    const { outline } = this.#kinds[slot]!;
    if (outline === "circle") return body.radius === items[at + 2];
    if (outline !== "box" || body.angle !== 0) {
      return boundingRadius(body, outline) === items[at + 2] && items[at + 2] === items[at + 3];
    }
    const { width, height } = body as BoxBody;
    return width / 2 === items[at + 2] && height / 2 === items[at + 3];
  }

  center(slot: number): Point {
    return this.#bodies[slot]!;
  }

  circle(slot: number): Circle {
    return this.#bodies[slot]!;
  }

  radius(slot: number): number {
    return this.#kinds[slot]!.outline === "circle" ? this.#bodies[slot]!.radius : Number.NaN;
  }

  collider(slot: number): Collider {
    return colliderOf(this.#bodies[slot]!);
  }
}

/** Where the bodies were when `interact` began. */
export class CapturedPlacements implements Placements {
  readonly #poses: Poses;

  constructor(poses: Poses) {
    this.#poses = poses;
  }

  measure(slot: number, into: Float64Array, at: number): void {
    const poses = this.#poses;
    into[at] = poses.circles[3 * slot]!;
    into[at + 1] = poses.circles[3 * slot + 1]!;
    into[at + 2] = poses.reachAlong(slot, 0);
    into[at + 3] = poses.reachAlong(slot, 1);
  }

  isAt(): boolean {
    return false;
  }

  center(slot: number): Point {
    return this.#poses.center(slot);
  }

  circle(slot: number): Circle {
    const { circles } = this.#poses;
    return { x: circles[3 * slot]!, y: circles[3 * slot + 1]!, radius: circles[3 * slot + 2]! };
  }

  radius(slot: number): number {
    return this.#poses.isPlain(slot) ? this.#poses.reach(slot) : Number.NaN;
  }

  collider(slot: number): Collider {
    return standing(this.#poses.collider(slot));
  }
}
