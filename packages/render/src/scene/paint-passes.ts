import { clamp } from "@cosmic/math";
import type { Gradient } from "../figures/gradient.ts";
import { LINE_WIDTH } from "../figures/shapes.ts";
import type { Sprite } from "../sprites/sprite.ts";
import type { Shape } from "./drawing.ts";

/** One pass of paint over a shape. See {@link coatsOf}. */
export interface Coat {
  /** As in CSS. */
  readonly color: string;
  /** What a fill has in place of `color`, for a renderer that can paint it. */
  readonly gradient?: Gradient;
  /** Multiplies the opacity of the shape. */
  readonly alpha: number;
  /** The width of a stroke along the outline, or 0 to fill the inside. */
  readonly width: number;
}

/** A halo takes a pass for every two pixels, within these limits. */
const HALO_PASSES = { least: 3, most: 10 };
/** About how opaque a halo is where it meets its outline. */
const HALO_STRENGTH = 0.45;

/**
 * A shape's style as plain fills and strokes, bottom first, with every default settled. A glow
 * becomes faint strokes of shrinking width, so it needs no filter and looks alike in any renderer.
 * `scale` is pixels to the unit: a larger halo takes more passes to look smooth.
 * @example for (const { color, alpha, width } of coatsOf(shape)) brush.paint(color, alpha, width)
 */
export function coatsOf(shape: Exclude<Shape, Sprite>, scale = 1): Coat[] {
  const { glow = 0 } = shape.style;
  if (shape.type === "text") {
    const color = shape.style.fill ?? "#fff";
    // Letters stand close, so a full halo would drown them.
    return [...halo(color, 0, glow, scale, HALO_STRENGTH * 0.7), { color, alpha: 1, width: 0 }];
  }
  const { fill, stroke = fill ? undefined : "#fff", lineWidth = LINE_WIDTH } = shape.style;
  const passes: Coat[] = fill ? [filling(fill)] : [];
  const width = stroke ? lineWidth : 0;
  passes.push(...halo(stroke ?? passes[0]?.color ?? "#fff", width, glow, scale, HALO_STRENGTH));
  if (stroke && width > 0) passes.push({ color: stroke, alpha: 1, width });
  return passes;
}

function filling(fill: string | Gradient): Coat {
  if (typeof fill === "string") return { color: fill, alpha: 1, width: 0 };
  const color = fill.stops[(fill.stops.length - 1) >> 1]?.color ?? "#fff";
  return { color, gradient: fill, alpha: 1, width: 0 };
}

function halo(color: string, width: number, glow: number, scale: number, strength: number): Coat[] {
  if (!(glow > 0)) return [];
  const count = clamp(Math.ceil((glow * scale) / 2), HALO_PASSES.least, HALO_PASSES.most);
  const passes: Coat[] = [];
  for (let pass = 0; pass < count; pass++) {
    // Together the passes fade with the square of the distance from the outline.
    const alpha = (strength * (2 * pass + 1)) / (count * count);
    passes.push({ color, alpha, width: width + 2 * glow * (1 - pass / count) });
  }
  return passes;
}
