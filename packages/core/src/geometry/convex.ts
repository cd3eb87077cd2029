import { clamp, Vector } from "@cosmic/math";

/** The corners of the smallest convex outline round some points, in order (Andrew's method). */
export function convexHull(points: readonly Vector[]): Vector[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  if (sorted.length < 2) return sorted;
  return [...hullSide(sorted), ...hullSide(sorted.reverse())];
}

function hullSide(points: readonly Vector[]): Vector[] {
  const side: Vector[] = [];
  for (const point of points) {
    while (side.length > 1 && bend(side.at(-2)!, side.at(-1)!, point) <= 0) side.pop();
    side.push(point);
  }
  return side.slice(0, -1);
}

function bend(from: Vector, via: Vector, to: Vector): number {
  return via.minus(from).cross(to.minus(from));
}

/** How far a point is outside a hull, negative if inside, and which way is out. */
export function clearance(hull: readonly Vector[], point: Vector): { gap: number; out: Vector } {
  let nearest = { gap: Number.POSITIVE_INFINITY, out: new Vector(-1, 0) };
  // Of all the edges' lines, the one that the point is furthest beyond.
  let beyond = { gap: Number.NEGATIVE_INFINITY, out: nearest.out };
  for (const [at, corner] of hull.entries()) {
    const edge = hull[(at + 1) % hull.length]!.minus(corner);
    const fromCorner = point.minus(corner);
    const span = edge.dot(edge);
    const along = span > 0 ? fromCorner.dot(edge) / span : 0;
    const away = fromCorner.minus(edge.times(clamp(along, 0, 1)));
    const face = new Vector(edge.y, 0 - edge.x).withLength(1);
    const height = fromCorner.dot(face);
    if (span > 0 && height > beyond.gap) beyond = { gap: height, out: face };
    if (away.length < nearest.gap) {
      // Beside an edge its own normal is exact, where a tiny `away` would be mostly rounding.
      const beside = along > 0 && along < 1;
      const out = beside ? face.times(height < 0 ? -1 : 1) : away.withLength(1);
      nearest = { gap: away.length, out: out.length > 0 ? out : nearest.out };
    }
  }
  return hull.length > 2 && beyond.gap <= 0 ? beyond : nearest;
}
