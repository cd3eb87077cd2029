import type { Point, Rectangle, Space } from "@cosmic/core";

/** The part of a layer that is in the picture, in the layer's own coordinates. */
export interface LayerSight extends Rectangle {
  /** How far apart the layer's copies are, or 0 along an axis that has just the one. */
  readonly period: Point;
}

/** A layer that would show more copies than this across the picture hardly moves, so needs none. */
const MOST_COPIES = 16;

/** A slow layer repeats sooner than its torus, or it would jump as the camera crosses the seam. */
export function periodOf(space: Space, parallax: Point, sight: Rectangle): Point {
  const along = (size: number, speed: number, shown: number): number => {
    const period = space.wraps ? size * Math.abs(speed) : 0;
    return speed === 1 || MOST_COPIES * period > shown ? period : 0;
  };
  return {
    x: along(space.width, parallax.x, sight.width),
    y: along(space.height, parallax.y, sight.height),
  };
}

/** How far each copy of a rectangle that is in sight is from the rectangle itself. */
export function copiesInSight(area: Rectangle, sight: LayerSight): Point[] {
  const across = shifts(sight.x - area.x - area.width, sight.width + area.width, sight.period.x);
  const down = shifts(sight.y - area.y - area.height, sight.height + area.height, sight.period.y);
  return down.flatMap((y) => across.map((x) => ({ x, y })));
}

/** The multiples of a period that are strictly within a stretch. */
function shifts(from: number, length: number, period: number): number[] {
  if (period === 0) return from < 0 && from + length > 0 ? [0] : [];
  const [first, last] = [Math.floor(from / period) + 1, Math.ceil((from + length) / period) - 1];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * period);
}

/** Which of a row of squares, numbered from 0, a stretch overlaps. */
export function squaresAlong(from: number, length: number, size: number, count: number): number[] {
  const first = Math.max(Math.floor(from / size), 0);
  const last = Math.min(Math.ceil((from + length) / size), count) - 1;
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

export function grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
