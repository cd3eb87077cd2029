import { type Point, type Space, Vector } from "@cosmic/math";
import { areFarApart, type Collider, farthestCorner, GRAZING, TOUCHING } from "./collider.ts";
import { Hull } from "./hull.ts";

const MOST_LAPS = 256;

/** Where and when two colliders meet, from the first one's side. */
export interface Manifold {
  readonly normal: Vector;
  readonly depth: number;
  readonly time: number;
}

const hull: Hull = /* @__PURE__ */ new Hull();

/**
 * The exact test: where two colliders first meet, the second standing at `offset` from the first.
 *
 * Every pair of shapes is one problem: grow the second by the first (their Minkowski difference),
 * and the first shrinks to a point that travels in a straight line.
 */
export function collide(
  first: Collider,
  second: Collider,
  offset: Point,
  space: Space,
): Manifold | undefined {
  if (first.pieces || second.pieces) return collidePieces(first, second, offset, space);
  hull.build(second.corners, first.corners);
  const rounding = first.rounding + second.rounding;
  const travel = new Vector(first.travelX - second.travelX, first.travelY - second.travelY);
  if (!space.wraps) return sweep(rounding, -offset.x, -offset.y, travel);
  const size = Math.max(rounding, farthestCorner(hull.corners, hull.length)) + rounding;
  const ys = copies(-offset.y, travel.y, size, space.height);
  let best: Manifold | undefined;
  for (const x of copies(-offset.x, travel.x, size, space.width)) {
    for (const y of ys) {
      best = earlier(best, sweep(rounding, x, y, travel));
    }
  }
  return best;
}

function collidePieces(
  first: Collider,
  second: Collider,
  offset: Point,
  space: Space,
): Manifold | undefined {
  let best: Manifold | undefined;
  for (const one of first.pieces ?? [first]) {
    for (const other of second.pieces ?? [second]) {
      if (areFarApart(one, other, offset, space)) continue;
      best = earlier(best, collide(one, other, offset, space));
    }
  }
  return best;
}

/** The one that comes first along the path, or else the deeper. */
function earlier(best: Manifold | undefined, found: Manifold | undefined): Manifold | undefined {
  return found && (!best || (best.time - found.time || found.depth - best.depth) > 0)
    ? found
    : best;
}

/** On one axis, each end point round the torus whose path comes within `size` of zero. */
function copies(end: number, travel: number, size: number, period: number): number[] {
  // The margin stops at eight laps of the torus. More would meet nothing new, and a huge body on a
  // tiny map would have millions.
  const margin = Math.min(size, 8 * period) + TOUCHING;
  const first = Math.ceil((Math.min(travel, 0) - margin - end) / period);
  const last = Math.floor((Math.max(travel, 0) + margin - end) / period);
  const ends: number[] = [];
  // The path's earliest laps are the ones to keep.
  for (let lap = 0; lap < Math.min(last - first + 1, MOST_LAPS); lap++) {
    ends.push(end + (travel > 0 ? last - lap : first + lap) * period);
  }
  return ends;
}

/** Moves a point along `travel` to its end, and finds where it first touches the rounded hull. */
function sweep(rounding: number, endX: number, endY: number, travel: Point): Manifold | undefined {
  const depthAt = (time: number): number => {
    hull.measure(endX - travel.x * (1 - time), endY - travel.y * (1 - time));
    return rounding - hull.gap;
  };
  const closing = (): number => -(travel.x * hull.outX + travel.y * hull.outY);

  if (travel.x === 0 && travel.y === 0) return ifTouching(depthAt(1), 1);
  let time = 0;
  let depth = depthAt(time);
  if (depth >= -TOUCHING && closing() <= 0) {
    // Leaving the surface that it bounced from is not another hit.
    const start = depth > GRAZING ? ifTouching(depth, 0) : undefined;
    return ifTouching(depthAt(1), 1) ?? start;
  }
  // The gap is convex in time, so each of Newton's steps falls short of the hit, never past it.
  for (let tries = 0; tries < 64 && depth < -TOUCHING; tries++) {
    if (closing() <= 0 || time === 1) return undefined;
    time = Math.min(time - depth / closing(), 1);
    depth = depthAt(time);
  }
  return ifTouching(depth, time);
}

/** The manifold of the hull's latest measurement. */
function ifTouching(depth: number, time: number): Manifold | undefined {
  if (!(depth >= -TOUCHING)) return undefined;
  return { normal: new Vector(hull.outX, hull.outY), depth: Math.max(depth, 0), time };
}
