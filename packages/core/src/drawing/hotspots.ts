import { transformPoint } from "@cosmic/math";
import type { Group, Hotspot, Mark, Path, Rectangle } from "@cosmic/render";

interface HotspotOutline extends Path {
  readonly id: string;
}

/** A hotspot as a shape, so that it is placed and copied like any other. */
export function shapeOfHotspot({ id, area }: NonNullable<Group["hotspot"]>): HotspotOutline {
  const points = [area.x, area.x + area.width].flatMap((x) => [
    { x, y: area.y },
    { x, y: area.y + area.height },
  ]);
  return { type: "path", points, closed: true, style: {}, id };
}

/** The rectangle round a mark of {@link shapeOfHotspot}, as far as it is within `clip`. */
export function hotspotOf(mark: Mark, clip?: Rectangle): Hotspot {
  const { id, points } = mark.shape as HotspotOutline;
  const { scale } = mark;
  const corners = points.map(({ x, y }) => transformPoint({ x: x * scale, y: y * scale }, mark));
  const span = (axis: "x" | "y", side: "width" | "height"): [number, number] => {
    const places = corners.map((corner) => corner[axis]);
    const start = Math.max(Math.min(...places), clip?.[axis] ?? -Infinity);
    return [
      start,
      Math.min(Math.max(...places), clip ? clip[axis] + clip[side] : Infinity) - start,
    ];
  };
  const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
  return { id, x, y, width, height };
}
