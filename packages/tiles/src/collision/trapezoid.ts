import type { Point } from "@cosmic/core";

/**
 * The one shape that movers meet: upright sides, and a straight top and bottom that may slope.
 * Boxes and ramps are trapezoids already, and any polygon can be cut into them.
 */
export interface Trapezoid {
  left: number;
  right: number;
  /** The top edge's y at `left`. */
  top: number;
  /** The bottom edge's y at `left`. */
  bottom: number;
  /** The change in y for each unit of x. */
  topSlope: number;
  bottomSlope: number;
}

export function rectangle(left: number, top: number, right: number, bottom: number): Trapezoid {
  return { left, right, top, bottom, topSlope: 0, bottomSlope: 0 };
}

/** Slices thinner than this are rounding errors, as from a rectangle turned by 90 degrees. */
const THINNEST = 1e-4;

/** Cuts a polygon, which may have dents, with an upright line through each corner. */
export function trapezoidsOf(corners: readonly Point[]): Trapezoid[] {
  const cuts = [...new Set(corners.map(({ x }) => x))].sort((a, b) => a - b);
  const pieces: Trapezoid[] = [];
  for (let cut = 1; cut < cuts.length; cut++) {
    const [left, right] = [cuts[cut - 1] as number, cuts[cut] as number];
    if (right - left < THINNEST) continue;
    const edges = edgesAcross(corners, left, right);
    for (let at = 1; at < edges.length; at += 2) {
      const [top, bottom] = [edges[at - 1] as Edge, edges[at] as Edge];
      const slopes = { topSlope: top.slope, bottomSlope: bottom.slope };
      pieces.push({ left, right, top: top.y, bottom: bottom.y, ...slopes });
    }
  }
  return pieces;
}

interface Edge {
  readonly y: number;
  readonly slope: number;
}

/** The edges that span a slice, from the top down, each with its y at the slice's left. */
function edgesAcross(corners: readonly Point[], left: number, right: number): Edge[] {
  const edges: Edge[] = [];
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length] as Point;
    if (Math.min(from.x, to.x) > left || Math.max(from.x, to.x) < right) return;
    const slope = (to.y - from.y) / (to.x - from.x) + 0;
    edges.push({ y: from.y + slope * (left - from.x), slope });
  });
  return edges.sort((a, b) => a.y - b.y + ((a.slope - b.slope) * (right - left)) / 2);
}

export function highestOf({ left, right, top, topSlope }: Trapezoid): number {
  return top + Math.min(topSlope, 0) * (right - left);
}

export function lowestOf({ left, right, bottom, bottomSlope }: Trapezoid): number {
  return bottom + Math.max(bottomSlope, 0) * (right - left);
}
