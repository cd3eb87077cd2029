import type { Rectangle } from "../support/rectangle.ts";
import { CHARACTER_WIDTH } from "./font.ts";
import { fontSizeOf, type Text, type TextStyle } from "./text.ts";

/** One line of a text. See {@link linesOf}. */
export interface TextLine {
  /** The whole line, which is what is aligned. */
  readonly text: string;
  /** As much of it as is revealed. */
  readonly shown: string;
  /** How far its middle is below the text's origin. */
  readonly y: number;
}

/** Gives the width of some words, in a text's own units. */
export type Measure = (words: string) => number;

/** How far the baseline lies below a line's middle, as a share of its size: capitals are centred. */
export const BASELINE = 0.36;

/** The share of a line's width, or of a text's height, that comes before the origin. */
export const BEFORE_ORIGIN = { left: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 };

/** East Asian characters and emoji, which are twice as wide, and which a line may end before. */
const WIDE = /[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3ffff}]/gu;
/** A word, up to any hyphen, with the spaces before it. In Chinese and Japanese, a character. */
const WORD = /( *)([\u3040-\u9fff][\u3001\u3002\uff01-\uff1f]*|-*[^- \u3040-\u9fff]+-*|-+)/g;
const LINE_END = /\r\n?|\n/;
/** A character with its accents. */
const CHARACTER = /.\p{M}*/gsu;
/** A width that is an exact number of characters must hold that many. */
const ROUNDING = 1e-6;

/**
 * A text as lines, broken, wrapped and revealed. `measure` defaults to the built-in face's widths,
 * which is a guess for any other font.
 * @example for (const { shown, y } of linesOf(shape, widthOf)) write(shown, y)
 */
export function linesOf(shape: Text, measure: Measure = monospaced(shape.style)): TextLine[] {
  const { text, style } = shape;
  const { width = Infinity, reveal = Infinity, verticalAlign = "middle" } = style;
  const spans: [start: number, end: number][] = [];
  let start = 0;
  for (const paragraph of text.split(LINE_END)) {
    if (width < Infinity) wrap(paragraph.trimEnd(), start, width + ROUNDING, measure, spans);
    else spans.push([start, start + paragraph.length]);
    start += paragraph.length;
    start += text.startsWith("\r\n", start) ? 2 : 1;
  }
  const [size, pitch] = [fontSizeOf(style), linePitchOf(style)];
  const top = -((spans.length - 1) * pitch + size) * BEFORE_ORIGIN[verticalAlign];
  return spans.map(([start, end], at) => ({
    text: text.slice(start, end),
    // Half of a surrogate pair is no character.
    shown: text.slice(start, Math.max(Math.min(reveal, end), 0)).replace(/\p{Cs}$/u, ""),
    y: top + size / 2 + at * pitch,
  }));
}

/** The distance from one line to the next. */
export function linePitchOf(style: TextStyle): number {
  const { font, lineHeight = font?.type === "bitmapFont" ? font.lineHeight / font.size : 1.25 } =
    style;
  return lineHeight * fontSizeOf(style);
}

/** Measures in the built-in face with no browser, so that it wraps alike in every renderer. */
export function monospaced(style: TextStyle): Measure {
  const cell = fontSizeOf(style) * CHARACTER_WIDTH;
  return (words) => words.replace(/\p{M}/gu, "").replace(WIDE, "..").length * cell;
}

/** The rectangle that a text's lines fill. */
export function textBounds(shape: Text, measure: Measure = monospaced(shape.style)): Rectangle {
  const lines = linesOf(shape, measure);
  const size = fontSizeOf(shape.style);
  const width = lines.reduce((widest, line) => Math.max(widest, measure(line.text)), 0);
  const [first, last] = [lines[0]?.y ?? 0, lines.at(-1)?.y ?? 0];
  const x = -width * BEFORE_ORIGIN[shape.style.align ?? "center"];
  return { x, y: first - size / 2, width, height: last - first + size };
}

/** Fills each line with as many words as fit, and adds where it starts and ends to `spans`. */
function wrap(
  paragraph: string,
  offset: number,
  width: number,
  measure: Measure,
  spans: [number, number][],
): void {
  let [start, end, used] = [offset, offset, 0];
  const add = (spaces: string, piece: string): void => {
    used += measure(spaces + piece);
    if (used > width) {
      if (end > start) spans.push([start, end]);
      start = end + spaces.length;
      used = measure(piece);
    }
    end += spaces.length + piece.length;
  };
  for (const [, spaces = "", word = ""] of paragraph.matchAll(WORD)) {
    if (measure(word) <= width) add(spaces, word);
    else {
      // A word longer than a line begins a new one, and is then broken wherever it must be.
      used = Infinity;
      for (const [at, character] of (word.match(CHARACTER) ?? []).entries()) {
        add(at === 0 ? spaces : "", character);
      }
    }
  }
  spans.push([start, end]);
}
