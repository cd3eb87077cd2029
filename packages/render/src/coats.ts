import { clamp } from "@cosmic/math";
import type { Shape } from "./drawing.ts";
import type { Sprite } from "./sprites.ts";

/** One pass of paint over a shape. See {@link coatsOf}. */
export interface Coat {
  readonly color: string;
  readonly alpha: number;
  /** The width of a stroke along the outline, or 0 to fill the inside. */
  readonly width: number;
}

/** A halo takes a coat for every two pixels, within these limits. */
const HALO_COATS = { least: 3, most: 10 };
/** About how opaque a halo is where it meets its outline. */
const HALO_STRENGTH = 0.45;

/**
 * A shape's style as plain fills and strokes, bottom first, with every default settled. A glow
 * becomes faint strokes of shrinking width, so it needs no filter and looks alike in any renderer.
 * `scale` is pixels to the unit: a larger halo takes more coats to look smooth.
 * @example for (const { color, alpha, width } of coatsOf(shape)) brush.paint(color, alpha, width)
 */
export function coatsOf(shape: Exclude<Shape, Sprite>, scale = 1): Coat[] {
  const { fill, glow = 0 } = shape.style;
  if (shape.type === "text") {
    const color = fill ?? "#fff";
    // Letters stand close, so a full halo would drown them.
    return [...halo(color, 0, glow, scale, HALO_STRENGTH * 0.7), { color, alpha: 1, width: 0 }];
  }
  const { stroke = fill ? undefined : "#fff", lineWidth = 2 } = shape.style;
  const coats: Coat[] = fill ? [{ color: fill, alpha: 1, width: 0 }] : [];
  const width = stroke ? lineWidth : 0;
  coats.push(...halo(stroke ?? fill ?? "#fff", width, glow, scale, HALO_STRENGTH));
  if (stroke && width > 0) coats.push({ color: stroke, alpha: 1, width });
  return coats;
}

function halo(color: string, width: number, glow: number, scale: number, strength: number): Coat[] {
  if (!(glow > 0)) return [];
  const count = clamp(Math.ceil((glow * scale) / 2), HALO_COATS.least, HALO_COATS.most);
  const coats: Coat[] = [];
  for (let coat = 0; coat < count; coat++) {
    // Together the coats fade with the square of the distance from the outline.
    const alpha = (strength * (2 * coat + 1)) / (count * count);
    coats.push({ color, alpha, width: width + 2 * glow * (1 - coat / count) });
  }
  return coats;
}
