import { type Rectangle, rectangleAround } from "../support/rectangle.ts";
import type { Measure } from "../text/layout.ts";
import { leftOf, type TextLine } from "../text/lines.ts";
import { BASELINE } from "../text/metrics.ts";
import { type Direction, fontSizeOf, type Text } from "../text/text.ts";
import { cssFont, measureText } from "./measure-text.ts";
import { paintPasses } from "./paint-figure.ts";

/** Breaks a text into lines, as `linesOf` does. */
export type LinesOf = (shape: Text, measure?: Measure) => TextLine[];

/** A line's revealed part, and where its baseline starts, in pixels: at the right, if it is `rtl`. */
interface SetLine {
  readonly words: string;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
}

/** Paints text that the browser sets. `scale` is how much the context's transform enlarges. */
export function paintText(
  context: CanvasRenderingContext2D,
  shape: Text,
  scale: number,
  linesOf: LinesOf,
): void {
  context.save();
  // Browsers space letters badly in a tiny font that is then enlarged, so it is set in pixels.
  context.scale(1 / scale, 1 / scale);
  const lines = setLines(context, shape, scale, linesOf);
  const glow = (shape.style.glow ?? 0) * scale;
  paintPasses(context, { ...shape, style: { ...shape.style, glow } }, 1, (isStroke) => {
    for (const { words, x, y, direction } of lines) {
      context.direction = direction;
      context[isStroke ? "strokeText" : "fillText"](words, x, y);
    }
  });
  context.restore();
}

/**
 * The rectangle that the letters of a text cover, without their glow, in pixels from its origin at
 * `scale` pixels to the unit. It is for plain text in the built-in face or a web font.
 */
export function inkOf(
  context: CanvasRenderingContext2D,
  shape: Text,
  scale: number,
  linesOf: LinesOf,
): Rectangle {
  return rectangleAround(
    setLines(context, shape, scale, linesOf).flatMap(({ words, x, y, direction }) => {
      context.direction = direction;
      const ink = context.measureText(words);
      return [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ];
    }),
  );
}

/** Lays a text out, and leaves the context with its font. */
function setLines(
  context: CanvasRenderingContext2D,
  shape: Text,
  scale: number,
  linesOf: LinesOf,
): SetLine[] {
  const { style } = shape;
  const size = fontSizeOf(style);
  context.font = cssFont(style, size * scale);
  context.textAlign = "start";
  return linesOf(shape, style.font && ((words) => measureText(words, style))).map((line) => {
    const { text, shown, y, direction } = line;
    const width = context.measureText(text).width / scale;
    const start = leftOf(line, width, style) + (direction === "rtl" ? width : 0);
    return { words: shown, x: start * scale, y: (y + size * BASELINE) * scale, direction };
  });
}
