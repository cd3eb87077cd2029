import type { Point } from "@cosmic/math";

/** A width and a height. A scene is one, and so is a `DOMRect`. */
export interface Size {
  /** The length along x. */
  readonly width: number;
  /** The length along y. */
  readonly height: number;
}

/** An upright rectangle, by its top left corner. */
export interface Rectangle {
  /** The left edge. */
  readonly x: number;
  /** The top edge. */
  readonly y: number;
  /** The length along x. */
  readonly width: number;
  /** The length along y. */
  readonly height: number;
}

/** The smallest rectangle round some points. With none, it is an empty one at the origin. */
export function rectangleAround(points: readonly Point[]): Rectangle {
  if (points.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A rectangle's corners, clockwise from the top left. */
export function cornersOf({ x, y, width, height }: Rectangle): [Point, Point, Point, Point] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** What two rectangles have in common. It has no area if they do not overlap. */
export function intersection(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(Math.min(a.x + a.width, b.x + b.width) - x, 0);
  const height = Math.max(Math.min(a.y + a.height, b.y + b.height) - y, 0);
  return { x, y, width, height };
}
