import type { Point } from "@cosmic/core";
import { convexParts } from "./convex-parts.ts";
import { type ChainEnds, Geometry } from "./geometry.ts";
import { MassSum } from "./mass.ts";
import { Piece, Surface, segment } from "./piece.ts";
import type { RigidShape, ShapePart } from "./shape.ts";

const compiled: WeakMap<RigidShape, Geometry> = /* @__PURE__ */ new WeakMap();
/** Equal shapes share one geometry, which keeps a thousand crates' corners in the CPU's cache. */
const recent: Map<string, Geometry> = /* @__PURE__ */ new Map();
const MOST_RECENT = 256;

/** @throws RangeError if the shape cannot be a body's. */
export function compile(shape: RigidShape): Geometry {
  let geometry = compiled.get(shape);
  if (geometry) return geometry;
  check(shape);
  const text = JSON.stringify(shape);
  geometry = recent.get(text) ?? build(JSON.parse(text));
  if (recent.size === MOST_RECENT) recent.clear();
  recent.set(text, geometry);
  compiled.set(shape, geometry);
  return geometry;
}

function check(shape: RigidShape): void {
  // One that could change would leave its geometry out of date.
  const isFrozen = (part: ShapePart): boolean =>
    Array.isArray(part?.points) && Object.isFrozen(part) && Object.isFrozen(part.points);
  if (!Array.isArray(shape) || !Object.isFrozen(shape) || !shape.every(isFrozen)) {
    throw new RangeError("expected what boxShape, compoundShape or another shape function gives");
  }
  for (const { points, radius, weight } of shape) {
    for (const number of [radius, weight, ...points]) {
      if (!Number.isFinite(number))
        throw new RangeError(`expected finite numbers, found ${number}`);
    }
    if (weight < 0) throw new RangeError(`expected a weight of 0 or more, found ${weight}`);
  }
}

function build(shape: RigidShape): Geometry {
  const pieces: Piece[] = [];
  const ends: ChainEnds[] = [];
  const mass = new MassSum();
  for (const part of shape) {
    const made = piecesOf(part);
    if (part.type === "chain") ends.push([made[0]!, made.at(-1)!]);
    for (const piece of made) {
      piece.key = pieces.push(piece) - 1;
      if (piece.surface === Surface.Solid) mass.add(piece, part.weight);
    }
  }
  return new Geometry(pieces, mass, ends);
}

function piecesOf(part: ShapePart): Piece[] {
  const points = distinctPoints(part);
  if (part.type === "polygon") return convexParts(points).map((corners) => new Piece(corners, 0));
  if (part.type !== "round") return segmentsOf(points, part);
  if (part.radius > 0 && points.length > 0) return [new Piece(points.slice(0, 2), part.radius)];
  throw new RangeError(`a circle or capsule has no area: its radius is ${part.radius}`);
}

/** Leaves out a point that repeats the one before, as the last of an outline often does the first. */
function distinctPoints({ points, type }: ShapePart): Point[] {
  const found: Point[] = [];
  const isAt = (point: Point | undefined, { x, y }: Point): boolean =>
    point !== undefined && Math.abs(point.x - x) + Math.abs(point.y - y) < 1e-9;
  for (let at = 0; at + 1 < points.length; at += 2) {
    const point = { x: points[at]!, y: points[at + 1]! };
    if (!isAt(found.at(-1), point)) found.push(point);
  }
  if (type !== "chain" && found.length > 1 && isAt(found[0], found.at(-1)!)) found.pop();
  return found;
}

function segmentsOf(points: readonly Point[], { type, isOneWay }: ShapePart): Piece[] {
  const { length } = points;
  if (length < 2) throw new RangeError(`expected a chain of 2 or more points, found ${length}`);
  const pointAt = (at: number): Point | undefined =>
    points[type === "loop" ? (at + length) % length : at];
  return points.slice(type === "loop" ? 0 : 1).map((_, at) => {
    const row = [pointAt(at - 1), pointAt(at), pointAt(at + 1), pointAt(at + 2)];
    // A one-way segment's front must be its top, whichever way the chain was drawn.
    if (isOneWay && row[1]!.x > row[2]!.x) row.reverse();
    const piece = segment(row[1]!, row[2]!, isOneWay ? Surface.OneWay : Surface.TwoSided);
    piece.before = row[0];
    piece.after = row[3];
    return piece;
  });
}
