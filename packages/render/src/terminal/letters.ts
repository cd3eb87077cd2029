import stringWidth from "string-width";
import { graphemesOf } from "../text/graphemes.ts";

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

/** Breaks letters into lines no wider than `columns`, at spaces where it can. */
export function wrap(letters: readonly Letter[], columns: number): Letter[][] {
  const lines: Letter[][] = [];
  let line: Letter[] = [];
  let width = 0;
  for (const letter of letters) {
    if (width + letter.width > columns && line.length > 0) {
      const atSpace = letter.glyph === " ";
      const space = atSpace ? -1 : line.findLastIndex(({ glyph }) => glyph === " ");
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : [];
      width = widthOf(line);
      if (atSpace) continue;
    }
    line.push(letter);
    width += letter.width;
  }
  return [...lines, line];
}
