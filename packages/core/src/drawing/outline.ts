import { circle, type Drawing, polygon, type Style } from "@cosmic/render";
import type { Body } from "../flyers/body.ts";
import { colliderOf } from "../geometry/collider.ts";
import { convexHull } from "../geometry/convex.ts";

/**
 * The shape that a body touches others with, in its own coordinates.
 * @example
 * draw() {
 *   return outlineOf(this, { fill: "tomato" });
 * }
 */
export function outlineOf(body: Body, style?: Style): Drawing {
  // Asked unturned, because a drawing is turned for it.
  const { corners, rounding } = colliderOf(Object.create(body, { angle: { value: 0 } }));
  return corners.length === 1 ? circle(rounding, style) : polygon(convexHull(corners), style);
}
