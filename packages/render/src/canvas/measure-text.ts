import { RecentCache } from "../support/recent-cache.ts";
import { familyOf, MONOSPACE } from "../text/font.ts";
import { fontSizeOf, type TextStyle } from "../text/text.ts";
import { blankCanvas } from "./blank-canvas.ts";

/** Fonts are measured at this size, so that lines end alike however large the window is. */
const MEASURING_SIZE = 100;

let ruler: CanvasRenderingContext2D | undefined;
let widths: RecentCache<string, number> | undefined;

/** The width of some words in the built-in face or a web font, as this browser sets them. */
export function measureText(words: string, style: TextStyle): number {
  const font = cssFont(style, MEASURING_SIZE);
  widths ??= new RecentCache();
  const width = widths.get(font + words, () => {
    ruler ??= blankCanvas(1, 1);
    ruler.font = font;
    return ruler.measureText(words).width;
  });
  return (width * fontSizeOf(style)) / MEASURING_SIZE;
}

/** Call it when a font has loaded, since its words may have been measured in another. */
export function forgetWidths(): void {
  widths = ruler = undefined;
}

/** A style's font as a 2D context takes it. */
export function cssFont({ font, bold }: TextStyle, size: number): string {
  const own = font?.type === "font" ? `${familyOf(font)}, ` : "";
  return `${bold ? "bold " : ""}${size}px ${own}${MONOSPACE}`;
}
