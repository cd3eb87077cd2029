import type { Point } from "@cosmic/core";

/** Splitting takes time that grows with the square of the corners, or worse. */
const MOST_CORNERS = 1000;

/** Twice the area of a triangle. It is positive if the way from `a` by `b` to `c` turns right. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function turnAt(outline: readonly Point[], at: number): number {
  return turn(outline.at(at - 1)!, outline[at]!, outline[(at + 1) % outline.length]!);
}

function isConvex(outline: readonly Point[]): boolean {
  return outline.every((_, at) => turnAt(outline, at) >= 0);
}

/**
 * Splits an outline into convex ones, all clockwise: it cuts off triangles, and then joins those
 * that it can (Hertel and Mehlhorn's method). Replays depend on where the cuts fall.
 */
export function convexParts(corners: readonly Point[]): Point[][] {
  if (corners.length > MOST_CORNERS) {
    throw new RangeError(`expected at most ${MOST_CORNERS} corners, found ${corners.length}`);
  }
  const outline = withoutStraightCorners(corners);
  if (outline.length < 3) throw new RangeError("a polygon has no area");
  if (crossesItself(outline)) throw new RangeError("a polygon's outline crosses itself");
  if (new Set(outline.map(({ x, y }) => `${x} ${y}`)).size < outline.length) {
    throw new RangeError("a polygon's outline touches itself");
  }
  const area = outline.reduce((sum, b, at) => sum + turn(outline[0]!, outline.at(at - 1)!, b), 0);
  if (area < 0) outline.reverse();
  return isConvex(outline) ? [outline] : joined(triangles(outline)).map(withoutStraightCorners);
}

function withoutStraightCorners(corners: readonly Point[]): Point[] {
  const outline = [...corners];
  for (let at = outline.length - 1; at >= 0 && outline.length > 2; at--) {
    if (turnAt(outline, at) !== 0) continue;
    outline.splice(at, 1);
    // Its neighbour may be straight now.
    at = Math.min(at + 1, outline.length);
  }
  return outline;
}

function crossesItself(outline: readonly Point[]): boolean {
  return outline.some((b, at) => {
    const a = outline.at(at - 1)!;
    return outline.some((d, other) => {
      const c = outline.at(other - 1)!;
      return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    });
  });
}

function triangles(corners: readonly Point[]): Point[][] {
  const outline = [...corners];
  const found: Point[][] = [];
  let at = 0;
  for (let misses = 0; outline.length > 2; at = (at + 1) % outline.length) {
    const ear = [outline.at(at - 1)!, outline[at]!, outline[(at + 1) % outline.length]!];
    const bend = turnAt(outline, at);
    if (bend === 0 || (bend > 0 && !outline.some((point) => isInside(point, ear)))) {
      if (bend > 0) found.push(ear);
      outline.splice(at, 1);
      misses = 0;
    } else if (++misses > outline.length) {
      throw new RangeError("a polygon's outline touches itself");
    }
  }
  return found;
}

function isInside(point: Point, triangle: readonly Point[]): boolean {
  if (triangle.includes(point)) return false;
  return triangle.every((corner, at) => turn(triangle.at(at - 1)!, corner, point) >= 0);
}

/** Adds each triangle to an earlier part that shares an edge with it, if that stays convex. */
function joined(all: readonly Point[][]): Point[][] {
  const parts: Point[][] = [];
  for (const triangle of all) {
    if (!parts.some((part) => absorbs(part, triangle))) parts.push(triangle);
  }
  return parts;
}

function absorbs(part: Point[], triangle: readonly Point[]): boolean {
  const at = part.findIndex(
    (corner, place) => triangle.includes(corner) && triangle.includes(part.at(place - 1)!),
  );
  if (at < 0) return false;
  part.splice(at, 0, triangle.find((corner) => !part.includes(corner))!);
  if (isConvex(part)) return true;
  part.splice(at, 1);
  return false;
}
