import { type Point, type Space, Vector } from "@cosmic/math";
import type { Collider, Touch } from "./collider.ts";
import { clearance, convexHull } from "./convex.ts";

/** A gap this small is touching: turned corners are only good to rounding. */
const TOUCHING = 1e-9;
/** An overlap this small is what a bounce leaves behind. */
const GRAZING = 1e-6;

/** A form from its outline, with the geometry that tests it. */
export function makeCollider(
  corners: readonly Vector[],
  rounding: number,
  travel = new Vector(),
): Collider {
  const farthest = corners.reduce((most, corner) => Math.max(most, corner.length), 0);
  const reach = farthest + rounding + travel.length + TOUCHING;
  return { corners, rounding, travel, reach, touch };
}

/**
 * Where two forms first meet, the second standing at `offset` from the first.
 *
 * Every pair of shapes is one problem: grow the second by the first (their Minkowski difference),
 * and the first shrinks to a point that travels in a straight line.
 */
function touch(first: Collider, second: Collider, offset: Point, space: Space): Touch | undefined {
  const grown = convexHull(second.corners.flatMap((b) => first.corners.map((a) => b.minus(a))));
  const rounding = first.rounding + second.rounding;
  const travel = first.travel.minus(second.travel);
  const size = grown.reduce((most, corner) => Math.max(most, corner.length), rounding) + rounding;
  let best: Touch | undefined;
  for (const x of copies(-offset.x, travel.x, size, space.wraps ? space.width : 0)) {
    for (const y of copies(-offset.y, travel.y, size, space.wraps ? space.height : 0)) {
      const found = sweep(grown, rounding, new Vector(x, y), travel);
      if (found && (!best || (best.time - found.time || found.depth - best.depth) > 0))
        best = found;
    }
  }
  return best;
}

/** On one axis, each end point round the torus whose path comes within `size` of zero. */
function copies(end: number, travel: number, size: number, period: number): number[] {
  if (period === 0) return [end];
  // Laps beyond these meet nothing new, and a huge body on a tiny map would have millions.
  const margin = Math.min(size, 8 * period) + TOUCHING;
  const first = Math.ceil((Math.min(travel, 0) - margin - end) / period);
  const last = Math.floor((Math.max(travel, 0) + margin - end) / period);
  const length = Math.min(last - first + 1, MOST_LAPS);
  // The path's earliest laps are the ones to keep.
  return Array.from({ length }, (_, lap) => end + (travel > 0 ? last - lap : first + lap) * period);
}

const MOST_LAPS = 256;

function sweep(hull: Vector[], rounding: number, end: Vector, travel: Vector): Touch | undefined {
  const at = (time: number): Touch => {
    const { gap, out } = clearance(hull, end.minus(travel.times(1 - time)));
    return { normal: out, depth: rounding - gap, time };
  };
  const ifTouching = (found: Touch): Touch | undefined =>
    found.depth >= -TOUCHING ? { ...found, depth: Math.max(found.depth, 0) } : undefined;

  if (travel.x === 0 && travel.y === 0) return ifTouching(at(1));
  let now = at(0);
  if (now.depth >= -TOUCHING && travel.dot(now.normal) >= 0) {
    // Leaving the surface that it bounced from is not another hit.
    return ifTouching(at(1)) ?? (now.depth > GRAZING ? now : undefined);
  }
  // The gap is convex in time, so each of Newton's steps falls short of the hit, never past it.
  for (let tries = 0; tries < 64 && now.depth < -TOUCHING; tries++) {
    const closing = -travel.dot(now.normal);
    if (closing <= 0 || now.time === 1) return undefined;
    now = at(Math.min(now.time - now.depth / closing, 1));
  }
  return ifTouching(now);
}
