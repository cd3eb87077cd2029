import { type Arc, type Box, type Circle, coatsOf, outlineOf, type Path } from "@cosmic/render";
import { GraphicsContext } from "pixi.js";
import { rgbaOf } from "./colors.ts";

type Figure = Circle | Box | Path | Arc;

/** Up to this width in pixels, a cut corner looks round and has a tenth of the vertices. */
const THIN = 3;

/** A figure's triangles, at `scale` pixels to its unit. */
export function geometryOf(shape: Figure, scale: number): GraphicsContext {
  const context = new GraphicsContext();
  const outline = flatten(shape, scale);
  for (const coat of coatsOf(shape)) {
    const { color, alpha: colorAlpha } = rgbaOf(coat.color);
    const paint = { color, alpha: colorAlpha * coat.alpha };
    const width = coat.width * scale;
    const dot = dotRadius(shape, outline.points, coat.width);
    if (dot !== undefined) {
      const { x, y } = shape.type === "path" ? (shape.points[0] ?? ORIGIN) : ORIGIN;
      const disc = flatten({ type: "circle", radius: dot, style: {} }, scale, x, y);
      context.poly(disc.points).fill(paint);
    } else if (width === 0) {
      if (outline.points.length >= 6) context.poly(outline.points).fill(paint);
    } else if (outline.points.length >= 4) {
      const square = shape.type === "box" && coat.alpha === 1;
      const smooth = shape.type === "circle" || (shape.type === "arc" && !shape.style.fill);
      const join = square || smooth || width <= THIN ? "miter" : "round";
      // PixiJS cuts off even a round corner that is sharper than this limit.
      const miterLimit = join === "round" ? Number.POSITIVE_INFINITY : 2;
      context
        .poly(outline.points, outline.closed)
        .stroke({ ...paint, width, join, cap: "round", miterLimit });
    }
  }
  return context;
}

const ORIGIN = { x: 0, y: 0 };

/** The radius of a stroke that comes out as a disc. PixiJS would fold it over itself, or skip it. */
function dotRadius(shape: Figure, points: number[], width: number): number | undefined {
  if (width === 0) return undefined;
  if (shape.type === "circle") {
    return shape.radius > 0 && shape.radius < width / 2 ? shape.radius + width / 2 : undefined;
  }
  return shape.type === "path" && shape.points.length > 1 && points.length === 2
    ? width / 2
    : undefined;
}

/** Coordinates in pairs, without the repeats and gaps that PixiJS would turn into spikes. */
function flatten(shape: Figure, scale: number, left = 0, top = 0): Flat {
  const outline = outlineOf(shape, scale);
  const points: number[] = [];
  for (const point of outline.points) {
    const [x, y] = [(left + point.x) * scale, (top + point.y) * scale];
    if (Number.isFinite(x + y) && (x !== points.at(-2) || y !== points.at(-1))) points.push(x, y);
  }
  return { points, closed: outline.closed };
}

interface Flat {
  readonly points: number[];
  readonly closed: boolean;
}
