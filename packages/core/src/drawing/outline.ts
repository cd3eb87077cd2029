import { Vector } from "@cosmic/math";
import { circle, type Drawing, polygon, type Style } from "@cosmic/render";
import type { Body } from "../flyers/body.ts";
import { colliderOf, DRAW_OUTLINE } from "../flyers/outlines.ts";
import { Hull } from "../geometry/hull.ts";

/**
 * The shape that a body touches others with, in its own coordinates.
 * @example
 * draw() {
 *   return outlineOf(this, { fill: "tomato" });
 * }
 */
export function outlineOf(body: Body, style?: Style): Drawing {
  if (DRAW_OUTLINE in body) return (body[DRAW_OUTLINE] as (style?: Style) => Drawing)(style);
  // The outline is taken at angle 0, because the viewer turns a body's drawing.
  const { corners, rounding } = colliderOf(body, 0);
  if (corners.length === 2) return circle(rounding, style);
  const hull = new Hull().build(corners);
  const cornerAt = (at: number): Vector =>
    new Vector(hull.corners[2 * at], hull.corners[2 * at + 1]);
  return polygon(
    Array.from({ length: hull.length / 2 }, (_, at) => cornerAt(at)),
    style,
  );
}
