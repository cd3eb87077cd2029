import { type Rectangle, rectangleAround } from "../support/rectangle.ts";
import { familyOf, MONOSPACE } from "../text/font.ts";
import { BASELINE, BEFORE_ORIGIN, linesOf, type TextLine } from "../text/layout.ts";
import { fontSizeOf, type Text, type TextStyle } from "../text/text.ts";
import { paintPasses } from "./paint-figure.ts";

/** Web fonts are measured at this size, so that lines end alike however large the window is. */
const MEASURING_SIZE = 100;

/** A line's revealed part, and where its baseline starts, in pixels. */
interface SetLine {
  readonly words: string;
  readonly x: number;
  readonly y: number;
}

/** Paints text that the browser sets. `scale` is how much the context's transform enlarges. */
export function paintText(context: CanvasRenderingContext2D, shape: Text, scale: number): void {
  context.save();
  // Browsers space letters badly in a tiny font that is then enlarged, so it is set in pixels.
  context.scale(1 / scale, 1 / scale);
  const lines = setLines(context, shape, scale);
  const glow = (shape.style.glow ?? 0) * scale;
  paintPasses(context, { ...shape, style: { ...shape.style, glow } }, 1, (isStroke) => {
    for (const { words, x, y } of lines) context[isStroke ? "strokeText" : "fillText"](words, x, y);
  });
  context.restore();
}

/**
 * The rectangle that the letters of a text cover, without their glow, in pixels from its origin at
 * `scale` pixels to the unit. It is for text in the built-in face or a web font.
 */
export function inkOf(context: CanvasRenderingContext2D, shape: Text, scale = 1): Rectangle {
  return rectangleAround(
    setLines(context, shape, scale).flatMap(({ words, x, y }) => {
      const ink = context.measureText(words);
      return [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ];
    }),
  );
}

/** Lays a text out, and leaves the context with its font. */
function setLines(context: CanvasRenderingContext2D, shape: Text, scale: number): SetLine[] {
  const { style } = shape;
  const size = fontSizeOf(style);
  const lines = wrapped(context, shape);
  context.font = cssFont(style, size * scale);
  context.textAlign = "left";
  return lines.map(({ text, shown, y }) => ({
    words: shown,
    x: -context.measureText(text).width * BEFORE_ORIGIN[style.align ?? "center"],
    y: (y + size * BASELINE) * scale,
  }));
}

function wrapped(context: CanvasRenderingContext2D, shape: Text): TextLine[] {
  const { style } = shape;
  if (!style.font || style.width === undefined) return linesOf(shape);
  const shrink = fontSizeOf(style) / MEASURING_SIZE;
  context.font = cssFont(style, MEASURING_SIZE);
  return linesOf(shape, (words) => context.measureText(words).width * shrink);
}

function cssFont({ font, bold }: TextStyle, size: number): string {
  const own = font?.type === "font" ? `${familyOf(font)}, ` : "";
  return `${bold ? "bold " : ""}${size}px ${own}${MONOSPACE}`;
}
