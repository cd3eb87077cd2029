import { polar, Vector } from "@cosmic/math";
import { circle, type Drawing, place, polygon, type Style } from "@cosmic/render";
import type { Body } from "../flyers/body.ts";
import { colliderOf } from "../flyers/outlines.ts";
import type { Collider } from "../geometry/collider.ts";
import { Hull } from "../geometry/hull.ts";

/**
 * The shape that a body touches others with, in its own coordinates.
 * @example
 * draw() {
 *   return outlineOf(this, { fill: "tomato" });
 * }
 */
export function outlineOf(body: Body, style?: Style): Drawing {
  // The outline is taken at angle 0, because the viewer turns a body's drawing.
  const collider = colliderOf(body, 0);
  if (collider.pieces) return collider.pieces.map((piece) => convexOutline(piece, style));
  return convexOutline(collider, style);
}

function convexOutline({ corners: given, rounding }: Collider, style?: Style): Drawing {
  const [x = 0, y = 0] = given;
  if (given.length === 2) {
    return x || y ? place(circle(rounding, style), { x, y }) : circle(rounding, style);
  }
  const corners = rounding > 0 ? rounded(given, rounding) : given;
  const hull = new Hull().build(corners);
  const cornerAt = (at: number): Vector =>
    new Vector(hull.corners[2 * at], hull.corners[2 * at + 1]);
  return polygon(
    Array.from({ length: hull.length / 2 }, (_, at) => cornerAt(at)),
    style,
  );
}

/** A ring of points round each corner, whose hull is near enough the rounded outline. */
function rounded(corners: readonly number[], rounding: number): number[] {
  const ring = Array.from({ length: 24 }, (_, at) => polar(15 * at, rounding));
  return corners.flatMap((x, at) =>
    at % 2 === 0 ? ring.flatMap((point) => [x + point.x, corners[at + 1]! + point.y]) : [],
  );
}
