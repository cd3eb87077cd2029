import { type Point, Vector } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";
import { type Collider, colliderOf } from "../geometry/collider.ts";
import { clearance, convexHull } from "../geometry/convex.ts";
import type { Walls } from "./responses.ts";

const JUST_CLEAR = 1e-9;

/** How deep one body is in another, negative if they are apart, and its way out. */
interface Overlap {
  readonly depth: number;
  readonly normal: Vector;
}

/** With `body` at `offset` from `other`. Bodies plainly more than `margin` apart give nothing. */
export function overlap(
  body: Body,
  other: Body,
  offset: Vector,
  margin: number,
): Overlap | undefined {
  const [own, theirs] = [colliderOf(body), colliderOf(other)];
  if (offset.length > own.reach + theirs.reach + margin) return undefined;
  const { gap, out } = clearance(grown(theirs, own), offset);
  return { depth: own.rounding + theirs.rounding - gap, normal: out };
}

/** How far `body`, overlapping `other` at `offset`, must go along a unit vector to be just clear. */
export function distanceToClear(body: Body, other: Body, offset: Vector, way: Vector): number {
  const [own, theirs] = [colliderOf(body), colliderOf(other)];
  const hull = grown(theirs, own);
  // The gap is convex along the way, so Newton's steps back from afar never go too far.
  let distance = 2 * (own.reach + theirs.reach);
  for (let tries = 0; tries < 64; tries++) {
    const { gap, out } = clearance(hull, offset.plus(way.times(distance)));
    const spare = gap - own.rounding - theirs.rounding;
    if (spare <= JUST_CLEAR) break;
    distance -= spare / out.dot(way);
  }
  return distance;
}

/** How far a body would reach past the walls if it stood at a point; negative if it is inside. */
export function overstep(body: Body, at: Point, walls: Walls): number {
  const { left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = walls;
  const { corners, rounding } = colliderOf(body);
  const beyond = ({ x, y }: Point): number => Math.max(left - x, x - right, top - y, y - bottom);
  return Math.max(...corners.map((corner) => beyond(corner.plus(at)))) + rounding;
}

/** From a body's centre to the nearest part of its edge. */
export function thickness(body: Body): number {
  const { corners, rounding } = colliderOf(body);
  return rounding + Math.max(-clearance(convexHull(corners), new Vector()).gap, 0);
}

/** One form grown by another, which then shrinks to a point: their Minkowski difference. */
function grown(collider: Collider, by: Collider): Vector[] {
  return convexHull(
    collider.corners.flatMap((corner) => by.corners.map((own) => corner.minus(own))),
  );
}
