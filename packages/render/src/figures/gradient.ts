import type { Point } from "@cosmic/math";
import type { Brush, BrushGradient } from "../scene/easel.ts";
import { RADIANS } from "./outline.ts";
import type { Figure } from "./shapes.ts";

/** A CSS colour, or one with its place in a gradient from 0 to 1. */
export type GradientColor = string | readonly [at: number, color: string];

/** One colour of a {@link Gradient}. */
export interface ColorStop {
  /** Its place, from 0 to 1. */
  readonly at: number;
  /** As in CSS. */
  readonly color: string;
  /** Multiplies the colour's opacity. */
  readonly alpha: number;
}

/** A `fill` of several colours. Make one with {@link linearGradient} or {@link radialGradient}. */
export interface Gradient {
  /** Whether it runs across the shape, or out from its origin. */
  readonly type: "linear" | "radial";
  /** Its colours, in order. */
  readonly stops: readonly ColorStop[];
  /** The direction of a linear one, in degrees. */
  readonly angle: number;
  /** Makes it for a 2D canvas. A gradient brings this code, so that only its users download it. */
  onCanvas(brush: Brush, gradient: Gradient, shape: Figure): BrushGradient;
}

/**
 * A `fill` that runs from one side of its shape to the other: downwards, or along an angle.
 * @throws RangeError if there are no colours.
 * @example box(320, 180, { fill: linearGradient(["navy", [0.8, "purple"], "orange"]) })
 */
export function linearGradient(colors: readonly GradientColor[], angle = 90): Gradient {
  return { type: "linear", stops: stopsOf(colors), angle, onCanvas };
}

/**
 * A `fill` that runs from its shape's origin out to its farthest side.
 * @throws RangeError if there are no colours.
 * @example circle(40, { fill: radialGradient(["gold", "transparent"]) })
 */
export function radialGradient(colors: readonly GradientColor[]): Gradient {
  return { type: "radial", stops: stopsOf(colors), angle: 0, onCanvas };
}

function stopsOf(colors: readonly GradientColor[]): ColorStop[] {
  if (colors.length === 0) throw new RangeError("A gradient needs a colour, and was given none");
  const even = (index: number): number => index / Math.max(colors.length - 1, 1);
  let last = 0;
  const stops = colors.map((entry, index) => {
    const [at, color] = typeof entry === "string" ? [even(index), entry] : entry;
    last = Math.min(Math.max(at || 0, last), 1);
    return { at: last, color, alpha: 1 };
  });
  // `transparent` is clear black, and fading to that would darken the colours beside it.
  return stops.flatMap((stop, index) => {
    if (stop.color !== "transparent") return stop;
    const [before = stop, after = stop] = [stops[index - 1], stops[index + 1]];
    return [before, after].map(({ color }) => ({ at: stop.at, color, alpha: 0 }));
  });
}

/** Where a gradient begins and ends on a shape. A radial one ends on the circle through `to`. */
export function courseOf(gradient: Gradient, shape: Figure): { from: Point; to: Point } {
  const [cos, sin] = [Math.cos(gradient.angle * RADIANS), Math.sin(gradient.angle * RADIANS)];
  const isRadial = gradient.type === "radial";
  let [least, most] = [Infinity, -Infinity];
  if (shape.type === "path") {
    for (const { x, y } of shape.points) {
      const along = isRadial ? Math.sqrt(x * x + y * y) : x * cos + y * sin;
      [least, most] = [Math.min(least, along), Math.max(most, along)];
    }
  } else {
    const [width, height] = shape.type === "box" ? [shape.width, shape.height] : [0, 0];
    const across = isRadial
      ? Math.max(width, height)
      : Math.abs(width * cos) + Math.abs(height * sin);
    most = shape.type === "box" ? across / 2 : shape.radius;
    least = -most;
  }
  if (!Number.isFinite(least + most)) [least, most] = [0, 0];
  if (isRadial) return { from: { x: 0, y: 0 }, to: { x: Math.max(most, 0), y: 0 } };
  return { from: { x: least * cos, y: least * sin }, to: { x: most * cos, y: most * sin } };
}

function onCanvas(brush: Brush, gradient: Gradient, shape: Figure): BrushGradient {
  const { from, to } = courseOf(gradient, shape);
  const paint =
    gradient.type === "radial"
      ? brush.createRadialGradient(0, 0, 0, 0, 0, to.x)
      : brush.createLinearGradient(from.x, from.y, to.x, to.y);
  return withStops(paint, gradient.stops, brush);
}

/** Adds colours to a canvas's gradient. One that cannot be read is white, as in any other fill. */
export function withStops(
  paint: BrushGradient,
  stops: readonly ColorStop[],
  brush: Brush,
): BrushGradient {
  for (const { at, color, alpha } of stops) {
    brush.fillStyle = "#fff";
    brush.fillStyle = color;
    paint.addColorStop(at, faded(String(brush.fillStyle), alpha));
  }
  return paint;
}

/** A canvas writes a colour back as `#rrggbb`, or as a function that may end in its opacity. */
function faded(color: string, alpha: number): string {
  if (color.startsWith("#")) return color + (256 + Math.round(255 * alpha)).toString(16).slice(1);
  const [, start, opacity] = /^(rgba\(.*,|.*\/)\s*([\d.]+)\)$/.exec(color) ?? [];
  return start ? `${start}${Number(opacity) * alpha})` : `${color.slice(0, -1)}/${alpha})`;
}
