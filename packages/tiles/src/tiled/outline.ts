import { cosDeg, type Point, type Pose, sinDeg, transformPoint } from "@cosmic/core";
import type { MapObject } from "../map/map-object.ts";
import type { Fields } from "./fields.ts";

const FLAGGED = ["ellipse", "capsule", "point"] as const;
const HELD = ["polygon", "polyline", "text"] as const;

/** The fields that give an object its shape. An instance's replace all of its template's. */
export const SHAPE_FIELDS: readonly string[] = [...FLAGGED, ...HELD];

export function shapeOf(object: Fields): MapObject["shape"] {
  if (object.number("gid", 0) !== 0) return "tile";
  const shape = FLAGGED.find((name) => object.flag(name, false));
  return shape ?? HELD.find((name) => object.has(name)) ?? "rectangle";
}

/** An object's origin and angle, where its layer's corner is at `corner`. */
export function poseOf(object: Fields, corner: Point = { x: 0, y: 0 }): Pose {
  const [x, y] = [corner.x + object.number("x", 0), corner.y + object.number("y", 0)];
  return { x, y, angle: object.number("rotation", 0) };
}

/** Turns points about an object's origin, and moves them there. */
export function placed(points: readonly Point[], pose: Pose): Point[] {
  return points.map((point) => {
    const { x, y } = transformPoint(point, pose);
    return { x, y };
  });
}

/** The corners of a polygon or a polyline, from the object's origin. */
export function cornersOf(object: Fields): Point[] {
  const corners = [...object.children("polygon"), ...object.children("polyline")];
  return corners.map((corner) => ({ x: corner.number("x"), y: corner.number("y") }));
}

const ROUND_SIDES = 16;

/** The polygons that an object covers, with its origin at `pose`. Points and text have none. */
export function polygonsOf(object: Fields, pose: Pose): Point[][] {
  return unplacedPolygons(object).map((corners) => placed(corners, pose));
}

function unplacedPolygons(object: Fields): Point[][] {
  const [width, height] = [object.number("width", 0), object.number("height", 0)];
  const radius = Math.min(width, height) / 2;
  const corners = cornersOf(object);
  switch (shapeOf(object)) {
    case "rectangle":
      return width > 0 || height > 0 ? [rounded(width || LINE, height || LINE, 0, 0)] : [];
    case "ellipse":
      return [rounded(width, height, width / 2, height / 2)];
    case "capsule":
      return [rounded(width, height, radius, radius)];
    case "polygon":
      return [corners];
    case "polyline":
      return corners.slice(1).map((to, at) => thickened(corners[at] as Point, to));
    default:
      return [];
  }
}

/** The thickness that a line is given, so that it can block. */
const LINE = 0.01;

function thickened(from: Point, to: Point): Point[] {
  const [dx, dy] = from.x === to.x ? [LINE, 0] : [0, LINE];
  return [from, to, { x: to.x + dx, y: to.y + dy }, { x: from.x + dx, y: from.y + dy }];
}

/** A rectangle from 0, 0 whose corners are quarters of an ellipse with these radii. */
export function rounded(width: number, height: number, across: number, down: number): Point[] {
  const steps = across > 0 ? ROUND_SIDES / 4 : 0;
  const [left, top, right, bottom] = [across, down, width - across, height - down];
  const centers = [
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
  ];
  return centers.flatMap(({ x, y }, quarter) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = 90 * quarter + (360 / ROUND_SIDES) * step;
      return { x: x + across * cosDeg(angle), y: y + down * sinDeg(angle) };
    }),
  );
}
