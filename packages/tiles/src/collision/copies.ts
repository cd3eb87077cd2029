import type { Space } from "@cosmic/core";
import type { Area, Obstacles } from "./obstacles.ts";

/** Something that blocks, and that a torus repeats without end. */
export interface Repeating<Owner> {
  /** All that one copy covers. */
  readonly bounds: Area;
  /** Adds what lies in an area, of the copy that is moved by x and y. */
  collect(owner: Owner, area: Area, x: number, y: number, list: Obstacles): void;
}

/** Collects from each copy that reaches an area. A flat world has only the one. */
export function collectCopies<Owner>(
  source: Repeating<Owner>,
  owner: Owner,
  space: Space,
  area: Area,
  list: Obstacles,
): void {
  const { width, height, wraps } = space;
  const { bounds } = source;
  const isFarFromSeams =
    area.left > bounds.right - width &&
    area.right < bounds.left + width &&
    area.top > bounds.bottom - height &&
    area.bottom < bounds.top + height;
  if (!wraps || isFarFromSeams) {
    source.collect(owner, area, 0, 0, list);
    return;
  }
  const firstX = Math.ceil((area.left - bounds.right) / width) * width;
  const firstY = Math.ceil((area.top - bounds.bottom) / height) * height;
  for (let y = firstY; y + bounds.top <= area.bottom; y += height) {
    for (let x = firstX; x + bounds.left <= area.right; x += width) {
      source.collect(owner, area, x, y, list);
    }
  }
}
