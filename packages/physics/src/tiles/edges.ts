import { type Point, Vector } from "@cosmic/core";
import type { MapOutline } from "@cosmic/tiles/internal";
import type { Bounds } from "../shapes/box-tree.ts";
import { type Piece, Surface, segment } from "../shapes/piece.ts";

/** Outlines that are this near touch, and an edge this short is none. */
const HAIR = 1e-3;

interface Edge {
  readonly from: Vector;
  readonly to: Vector;
  readonly oneWay: boolean;
}

/** From one share of an edge's length to another. */
type Span = readonly [start: number, end: number];

/**
 * The surface of some tiles within a box: their edges, less what other tiles cover. With no edges
 * between tiles, there is nothing for a body to catch on. `outlines` must reach past the box.
 */
export function surfaceOf(outlines: readonly MapOutline[], box: Bounds): Piece[] {
  const solids = outlines.filter(({ oneWay }) => !oneWay);
  const edges = outlines.flatMap(edgesOf).flatMap((edge) => uncovered(edge, solids));
  const { left, top, right, bottom } = box;
  const corners = [left, right, right, left].map((x, at) => ({ x, y: at < 2 ? top : bottom }));
  return edges.flatMap((edge) => {
    // An edge on the border of two boxes belongs to the one that its tile is in.
    const span = spanInside(edge, corners, -HAIR);
    if (!span) return [];
    const { from, to } = partOf(edge, span);
    const piece = segment(from, to, edge.oneWay ? Surface.OneWay : Surface.Front);
    piece.before = isAt(from, edge.from)
      ? edges.find((each) => isAt(each.to, from))?.from
      : edge.from;
    piece.after = isAt(to, edge.to) ? edges.find((each) => isAt(each.from, to))?.to : edge.to;
    return [piece];
  });
}

function isAt(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < 10 * HAIR;
}

/** Of a one-way outline, only the top. */
function edgesOf({ corners, oneWay }: MapOutline): Edge[] {
  const points = corners.map(({ x, y }) => new Vector(x, y));
  return points
    .slice(0, oneWay ? 1 : undefined)
    .map((from, at) => ({ from, to: points[(at + 1) % points.length]!, oneWay }))
    .filter(({ from, to }) => !isAt(from, to));
}

function partOf({ from, to, oneWay }: Edge, [start, end]: Span): Edge {
  const way = to.minus(from);
  return { from: way.times(start).plus(from), to: way.times(end).plus(from), oneWay };
}

function uncovered(edge: Edge, solids: readonly MapOutline[]): Edge[] {
  const covered: Span[] = [];
  for (const { corners } of solids) {
    const span = spanInside(edge, corners, HAIR);
    if (span) covered.push(span);
  }
  const parts: Edge[] = [];
  let start = 0;
  for (const [from, to] of [...covered.sort((a, b) => a[0] - b[0]), [1, 1] as const]) {
    if (from > start) parts.push(partOf(edge, [start, from]));
    start = Math.max(start, to);
  }
  return parts.filter(({ from, to }) => !isAt(from, to));
}

/** The part of an edge that is in a convex outline, if the edge is first moved `outwards`. */
function spanInside(
  { from, to }: Edge,
  corners: readonly Point[],
  outwards: number,
): Span | undefined {
  const wayX = to.x - from.x;
  const wayY = to.y - from.y;
  const length = Math.sqrt(wayX * wayX + wayY * wayY);
  const x = from.x + (outwards * wayY) / length;
  const y = from.y - (outwards * wayX) / length;
  let start = 0;
  let end = 1;
  for (let at = 0; at < corners.length && start < end; at++) {
    const corner = corners[at]!;
    const next = corners[(at + 1) % corners.length]!;
    // How far it starts inside this side, and how that changes along it, to the same scale.
    const depth = (next.x - corner.x) * (y - corner.y) - (next.y - corner.y) * (x - corner.x);
    const gain = (next.x - corner.x) * wayY - (next.y - corner.y) * wayX;
    if (gain > 0) start = Math.max(start, -depth / gain);
    else if (gain < 0) end = Math.min(end, -depth / gain);
    else if (depth < 0) return undefined;
  }
  return (end - start) * length > 10 * HAIR ? [start, end] : undefined;
}
