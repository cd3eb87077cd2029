import stringWidth from "string-width";
import { graphemesOf } from "../text/graphemes.ts";
import { wrapper } from "../text/wrap.ts";

/** One character as a reader sees it, and how many columns it takes. */
export interface Letter {
  readonly glyph: string;
  readonly width: number;
}

/** Controls, halves of pairs, and the marks that would reverse the rest of a row. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** Any text as letters that are safe to print. Nothing else ever reaches the terminal. */
export function lettersOf(text: string): Letter[] {
  if (/^[ -~]*$/.test(text)) return Array.from(text, (glyph) => ({ glyph, width: 1 }));
  const printable = text.replace(/\s/g, " ").replace(UNPRINTABLE, "");
  return Array.from(graphemesOf(printable), ({ segment }) => ({
    glyph: segment,
    width: stringWidth(segment),
  })).filter(({ width }) => width > 0);
}

/** How many columns letters take. */
export function widthOf(letters: readonly Letter[]): number {
  return letters.reduce((sum, { width }) => sum + width, 0);
}

/** Breaks letters into lines no wider than `columns`, by the same rules as any other text. */
export function wrap(letters: readonly Letter[], columns: number): (readonly Letter[])[] {
  if (widthOf(letters) <= columns) return [letters];
  const words = letters.map(({ glyph }) => glyph).join("");
  const between = (start: number, end: number): Letter[] => lettersOf(words.slice(start, end));
  const lines = wrapper(columns, (start, end) => widthOf(between(start, end)), 1)(words, 0);
  return lines.map(([start, end]) => between(start, end));
}
