import {
  circle,
  type Drawing,
  line,
  type Point,
  place,
  polar,
  polygon,
  type Style,
  Vector,
} from "@cosmic/core";
import type { RigidShape, ShapePart } from "./shape.ts";

/** Degrees between the points of a capsule's half circles. */
const ARC_STEP = 15;

/** Renderers keep what they make of a list of points, so each part's list is made once. */
const outlines: WeakMap<ShapePart, readonly Point[]> = /* @__PURE__ */ new WeakMap();

/** A shape as its author gave it, with no lines where a concave outline has been split. */
export function drawShape(shape: RigidShape, style?: Style): Drawing {
  return shape.map((part) => {
    const points = outlines.get(part) ?? outlineOf(part);
    outlines.set(part, points);
    const [center] = points;
    if (center && points.length === 1) return place(circle(part.radius, style), center);
    return part.type === "chain" ? line(points, style) : polygon(points, style);
  });
}

function outlineOf({ points: numbers, type, radius }: ShapePart): Point[] {
  const points = Array.from({ length: numbers.length / 2 }, (_, at) => ({
    x: numbers[2 * at]!,
    y: numbers[2 * at + 1]!,
  }));
  const [from, to] = points;
  if (type !== "round" || !from || !to) return points;
  const { angle } = new Vector(to.x - from.x, to.y - from.y);
  const turns = Array.from({ length: 180 / ARC_STEP + 1 }, (_, at) => angle - 90 + ARC_STEP * at);
  return [
    ...turns.map((turn) => polar(turn, radius).plus(to)),
    ...turns.map((turn) => polar(turn + 180, radius).plus(from)),
  ];
}
