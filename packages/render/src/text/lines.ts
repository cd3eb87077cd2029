import { shownLength } from "./graphemes.ts";
import { BEFORE_ORIGIN, linePitchOf } from "./metrics.ts";
import { type Direction, fontSizeOf, type Text, type TextStyle } from "./text.ts";

/** One line of a text. See {@link linesOf}. */
export interface TextLine {
  /** The whole line, which is what is aligned. */
  readonly text: string;
  /** As much of it as is revealed. */
  readonly shown: string;
  /** Where it begins among the text's characters. */
  readonly start: number;
  /** How far its middle is below the text's origin. */
  readonly y: number;
  /** Which way its paragraph is read. */
  readonly direction: Direction;
}

/** Where a line begins and ends among a text's characters. */
export type Stretch = [start: number, end: number];

/** Cuts a paragraph, which begins at `start` of its text, into lines. */
export type Wrapper = (paragraph: string, start: number) => Stretch[];

const LINE_END = /\r\n?|[\n\v\f\x85\u2028\u2029]/;
/** Letters, and the marks that only give a direction. */
const STRONG = /[\p{L}\u200e\u200f]/u;
/** The blocks that Unicode keeps for right-to-left scripts, and the marks for that direction. */
export const RIGHT_TO_LEFT: RegExp =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A text as lines. Without `wrap`, a line ends only at a line break. */
export function stackLines({ text, style }: Text, wrap: Wrapper = whole): TextLine[] {
  const shown = shownLength(text, style.reveal);
  const lines: Omit<TextLine, "y">[] = [];
  let offset = 0;
  for (const paragraph of text.split(LINE_END)) {
    const direction = style.direction ?? directionOf(paragraph);
    for (const [start, end] of wrap(paragraph, offset)) {
      const isCutOff = end < offset + paragraph.length;
      // A soft hyphen shows only where a line is broken at it.
      const words = isCutOff
        ? text.slice(start, end).replace(/\xad$/, "-")
        : text.slice(start, end);
      lines.push({
        text: words,
        shown: words.slice(0, Math.max(shown - start, 0)),
        start,
        direction,
      });
    }
    offset += paragraph.length;
    offset += text.startsWith("\r\n", offset) ? 2 : 1;
  }
  const [size, pitch] = [fontSizeOf(style), linePitchOf(style)];
  const top = -((lines.length - 1) * pitch + size) * BEFORE_ORIGIN[style.verticalAlign ?? "middle"];
  return lines.map((line, at) => ({ ...line, y: top + size / 2 + at * pitch }));
}

/** Where the left end of a line is, given how wide the line is. */
export function leftOf({ direction }: TextLine, lineWidth: number, style: TextStyle): number {
  const { align = "center", width = Infinity } = style;
  if (align === "start" && direction === "rtl" && width < Infinity) return width - lineWidth;
  return -lineWidth * BEFORE_ORIGIN[align];
}

function whole(paragraph: string, start: number): Stretch[] {
  return [[start, start + paragraph.length]];
}

/** The direction of a paragraph's first letter. */
export function directionOf(paragraph: string): Direction {
  return RIGHT_TO_LEFT.test(STRONG.exec(paragraph)?.[0] ?? "") ? "rtl" : "ltr";
}
