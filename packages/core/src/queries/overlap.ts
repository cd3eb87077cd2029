import { type Point, Vector } from "@cosmic/math";
import type { Walls } from "../contacts/responses.ts";
import type { Body } from "../flyers/body.ts";
import { colliderOf, outlineTypeOf } from "../flyers/outlines.ts";
import { FastBody } from "../flyers/shaped-bodies.ts";
import { type Collider, farthestCorner, TOUCHING } from "../geometry/collider.ts";
import { Hull } from "../geometry/hull.ts";

/** How deep one body is in another, negative if they are apart, and its way out. */
interface Overlap {
  readonly depth: number;
  readonly normal: Vector;
}

const hull: Hull = /* @__PURE__ */ new Hull();

/**
 * The overlap when `body` is at `offset` from `other`. Bodies plainly more than `margin` apart give
 * nothing.
 */
export function overlap(
  body: Body,
  other: Body,
  offset: Vector,
  margin: number,
): Overlap | undefined {
  const [own, theirs] = [colliderOf(body), colliderOf(other)];
  if (offset.length > reachOf(body, own) + reachOf(other, theirs) + margin) return undefined;
  hull.build(theirs.corners, own.corners).measure(offset.x, offset.y);
  const depth = own.rounding + theirs.rounding - hull.gap;
  return { depth, normal: new Vector(hull.outX, hull.outY) };
}

/** How far `body`, overlapping `other` at `offset`, must go along a unit vector to be just clear. */
export function distanceToClear(body: Body, other: Body, offset: Vector, way: Vector): number {
  const [own, theirs] = [colliderOf(body), colliderOf(other)];
  hull.build(theirs.corners, own.corners);
  // The gap is convex along the way, so Newton's steps back from afar never go too far.
  let distance = 2 * (reachOf(body, own) + reachOf(other, theirs));
  for (let tries = 0; tries < 64; tries++) {
    hull.measure(offset.x + way.x * distance, offset.y + way.y * distance);
    const spare = hull.gap - own.rounding - theirs.rounding;
    if (spare <= TOUCHING) break;
    distance -= spare / (hull.outX * way.x + hull.outY * way.y);
  }
  return distance;
}

/** A radius that holds a body. Newton's steps start from it, so replays depend on its last bit. */
function reachOf(body: Body, { corners, rounding }: Collider): number {
  if (outlineTypeOf(body) === "circle" && !(body instanceof FastBody)) return rounding;
  const travel = body instanceof FastBody ? body.travel.length : 0;
  return farthestCorner(corners) + rounding + travel + TOUCHING;
}

/** How far a body would reach past the walls if it stood at a point; negative if it is inside. */
export function overstep(body: Body, at: Point, walls: Walls): number {
  const { left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = walls;
  const { corners, rounding } = colliderOf(body);
  let beyond = -Infinity;
  for (let corner = 0; corner < corners.length; corner += 2) {
    const [x, y] = [corners[corner]! + at.x, corners[corner + 1]! + at.y];
    beyond = Math.max(beyond, left - x, x - right, top - y, y - bottom);
  }
  return beyond + rounding;
}

/** The distance from a body's centre to the nearest part of its edge. */
export function thickness(body: Body): number {
  const { corners, rounding } = colliderOf(body);
  hull.build(corners).measure(0, 0);
  return rounding + Math.max(-hull.gap, 0);
}
