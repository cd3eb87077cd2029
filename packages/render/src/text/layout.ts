import { CHARACTER_WIDTH } from "./font.ts";
import { graphemesOf } from "./graphemes.ts";
import { stackLines, type TextLine } from "./lines.ts";
import { fontSizeOf, type Text, type TextStyle } from "./text.ts";
import { wrapper } from "./wrap.ts";

/** Gives the width of some words, in a text's own units. */
export type Measure = (words: string) => number;

/** East Asian characters and emoji, which are twice as wide. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}\p{Emoji_Presentation}]|\ufe0f/u;
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

/**
 * A text as lines, broken, wrapped and revealed. `measure` defaults to the built-in face's widths,
 * which is a guess for any other font.
 * @example for (const { shown, y } of linesOf(shape, widthOf)) write(shown, y)
 */
export function linesOf(shape: Text, measure: Measure = monospaced(shape.style)): TextLine[] {
  const { text, style } = shape;
  const { width = Infinity } = style;
  if (!(width < Infinity)) return stackLines(shape);
  const widthOf = (start: number, end: number): number => measure(text.slice(start, end));
  return stackLines(shape, wrapper(width, widthOf, measure("-")));
}

/** Measures in the built-in face with no browser, so that it wraps alike in every renderer. */
export function monospaced(style: TextStyle): Measure {
  const cell = fontSizeOf(style) * CHARACTER_WIDTH;
  return (words) => cellsOf(words) * cell;
}

function cellsOf(words: string): number {
  if (/^[ -~]*$/.test(words)) return words.length;
  let cells = 0;
  for (const { segment } of graphemesOf(words)) {
    if (!INVISIBLE.test(segment)) cells += WIDE.test(segment) ? 2 : 1;
  }
  return cells;
}
