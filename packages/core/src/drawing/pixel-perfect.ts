import type { Mark, Rectangle } from "@cosmic/render";
import { spriteArea } from "@cosmic/render/internal";
import type { Viewpoint } from "./view.ts";

/** Moves an eye so that the map's whole units fall on whole pixels, and so scroll as one. */
export function snappedEye({ x, y, zoom }: Viewpoint, field: Rectangle): Viewpoint {
  const snapped = (at: number, shown: number): number =>
    (Math.round(at * zoom) - Math.round(shown / 2) + shown / 2) / zoom;
  return { x: snapped(x, field.width), y: snapped(y, field.height), zoom };
}

/** Moves a mark to a whole pixel. Of a sprite that is the corner, since its size may be odd. */
export function snappedMark(mark: Mark): Mark {
  const { shape, scale, angle } = mark;
  const isSprite = shape.type === "sprite";
  // At any other scale, batches that touch would be moved apart.
  if (isSprite && shape.quads && !Number.isInteger(scale)) return mark;
  const corner = isSprite && angle === 0 ? (shape.quads?.[0] ?? spriteArea(shape)) : undefined;
  const snapped = (at: number, offset = 0): number =>
    Math.round(at) + Math.round(offset * scale) - offset * scale;
  return { ...mark, x: snapped(mark.x, corner?.x), y: snapped(mark.y, corner?.y) };
}
