import type { Random } from "./random.ts";
import { cosDeg, sinDeg } from "./trigonometry.ts";
import { type Point, polar, Vector } from "./vector.ts";

/** A place and a direction. Every body is one. */
export interface Pose extends Point {
  /** Degrees: 0 points right and 90 down. */
  readonly angle: number;
}

/** Takes a point from a pose's own coordinates to the map's: turns it, then moves it. */
export function transformPoint({ x, y }: Point, pose: Pose): Vector {
  const cos = cosDeg(pose.angle);
  const sin = sinDeg(pose.angle);
  return new Vector(x * cos - y * sin + pose.x, x * sin + y * cos + pose.y);
}

/** {@link transformPoint} for every corner of a polygon. */
export function transformPolygon(points: readonly Point[], pose: Pose): Vector[] {
  return points.map((point) => transformPoint(point, pose));
}

/** The mean distance of a polygon's corners from its origin: a fair radius for a ragged shape. */
export function meanRadius(points: readonly Point[]): number {
  const total = points.reduce((sum, { x, y }) => sum + Math.sqrt(x * x + y * y), 0);
  return points.length === 0 ? 0 : total / points.length;
}

/**
 * A ragged outline: corners evenly spaced in angle, each within `roughness` of the radius.
 * @example rockOutline(new Random(1), { radius: 40 }) // 10 corners, 28 to 52 from the middle
 */
export function rockOutline(
  random: Random,
  options: { readonly radius: number; readonly corners?: number; readonly roughness?: number },
): Vector[] {
  const { radius, corners = 10, roughness = 0.3 } = options;
  return Array.from({ length: corners }, (_, corner) =>
    polar((corner * 360) / corners, radius * random.between(1 - roughness, 1 + roughness)),
  );
}
