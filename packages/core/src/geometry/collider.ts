import { type Point, type Space, Vector } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";

/** The method by which a body says that it is more than a still circle. */
export const COLLIDER: unique symbol = /* @__PURE__ */ Symbol("collider");

/** Where and when two forms meet, from the first one's side. */
export interface Touch {
  readonly normal: Vector;
  readonly depth: number;
  readonly time: number;
}

/** A convex outline with rounded corners. A circle is one corner, and a box has no rounding. */
export interface Collider {
  /** Turned to the body's angle, and measured from its centre. */
  readonly corners: readonly Vector[];
  readonly rounding: number;
  /** How far it came in this step, if its whole path counts. */
  readonly travel: Vector;
  /** The radius that holds all of it, path included, for the grid. */
  readonly reach: number;
  /** Forms bring their own geometry, so that a game of circles does not bundle it. */
  readonly touch?: (
    first: Collider,
    second: Collider,
    offset: Point,
    space: Space,
  ) => Touch | undefined;
}

export function circleCollider(radius: number): Collider {
  const still = new Vector();
  return { corners: [still], rounding: radius, travel: still, reach: radius };
}

export function colliderOf(body: Body): Collider {
  return (body as { [COLLIDER]?(): Collider })[COLLIDER]?.() ?? circleCollider(body.radius);
}
