import { LINE_WIDTH } from "../figures/shapes.ts";
import { spriteArea } from "../sprites/frames.ts";
import { CHARACTER_WIDTH } from "../text/font.ts";
import { linePitchOf } from "../text/metrics.ts";
import { fontSizeOf, type Text } from "../text/text.ts";
import type { Shape } from "./drawing.ts";

/** Characters of an unknown font are taken to be no wider than this share of their size. */
const WIDEST_CHARACTER = 1.2;

/**
 * How far a shape's paint can reach from its origin, whichever way it is turned. Scenes use it
 * to decide what overlaps a seam and what is off screen.
 */
export function extentOf(shape: Shape): number {
  if (shape.type === "sprite") {
    const { x, y, width, height } = spriteArea(shape);
    return length(farther(x, x + width), farther(y, y + height));
  }
  const glow = shape.style.glow ?? 0;
  if (shape.type === "text") return textExtent(shape) + glow;
  const rim = (shape.style.lineWidth ?? LINE_WIDTH) / 2 + glow;
  if (shape.type === "box") return length(shape.width, shape.height) / 2 + rim;
  if (shape.type !== "path") return shape.radius + rim;
  let farthest = 0;
  for (const { x, y } of shape.points) farthest = Math.max(farthest, x * x + y * y);
  return Math.sqrt(farthest) + rim;
}

/** An upper bound, since only a renderer can measure text. */
function textExtent({ text, style, spans = [] }: Text): number {
  const { font, width = Infinity, align = "center", verticalAlign = "middle" } = style;
  const size = fontSizeOf(style);
  const isNarrow = !font && !/[^\0-\u052f]/.test(text);
  const icons = spans.reduce((sum, { icon }) => sum + (icon ? 2 * extentOf(icon) : 0), 0);
  const unbroken = text.length * size * (isNarrow ? CHARACTER_WIDTH : WIDEST_CHARACTER) + icons;
  // Two wrapped lines in a row hold more than one line's width, or they would be one.
  const wraps = Math.min(Math.floor((2 * unbroken) / width), text.length);
  const breaks = wraps + (text.match(/[\n-\r\x85\u2028\u2029]/g)?.length ?? 0);
  const widest = Math.max(width, size, icons);
  const across = align === "start" && width < Infinity ? widest : Math.min(unbroken, widest);
  const down = size + icons + breaks * linePitchOf(style);
  return length(across / (align === "center" ? 2 : 1), down / (verticalAlign === "middle" ? 2 : 1));
}

function farther(a: number, b: number): number {
  return Math.max(Math.abs(a), Math.abs(b));
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
