import type { Point } from "@cosmic/math";
import type { Rectangle } from "../support/rectangle.ts";
import type { Scene } from "./scene.ts";

/** The id of the topmost hotspot under a point of the screen. */
export function hotspotAt({ hotspots }: Scene, point: Point): string | undefined {
  return topmostAt(hotspots, point)?.id;
}

/** The last of some rectangles that holds a point. */
export function topmostAt<Area extends Rectangle>(
  areas: readonly Area[] | undefined,
  point: Point,
): Area | undefined {
  return areas?.findLast(
    ({ x, y, width, height }) =>
      point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
  );
}
