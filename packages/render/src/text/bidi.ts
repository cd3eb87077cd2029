import bidiFactory, { type Bidi } from "bidi-js";
import { graphemesOf } from "./graphemes.ts";
import { RIGHT_TO_LEFT, type TextLine } from "./lines.ts";
import type { Direction } from "./text.ts";

/** A stretch of a line that is read in one direction. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly direction: Direction;
}

/** One character of a line, as it is shown. */
export interface ShownCharacter {
  /** Where it is in the line's text. */
  readonly index: number;
  /** A bracket that is read from right to left has been mirrored. */
  readonly character: string;
}

let bidi: Bidi | undefined;

/** A line's runs from left to right, by Unicode's bidirectional algorithm. */
export function runsOf({ text, direction }: Pick<TextLine, "text" | "direction">): Run[] {
  if (direction === "ltr" && !RIGHT_TO_LEFT.test(text)) {
    return [{ start: 0, end: text.length, direction }];
  }
  bidi ??= bidiFactory();
  // The library counts code units, so a pair is given as two characters of the pair's own class.
  const units = text.replace(/[^\0-\uffff]/gu, (pair) =>
    RIGHT_TO_LEFT.test(pair) ? "אא" : /\p{L}/u.test(pair) ? "aa" : "**",
  );
  const embedding = bidi.getEmbeddingLevels(units, direction);
  const runs: { start: number; end: number; direction: Direction }[] = [];
  for (const index of bidi.getReorderedIndices(units, embedding)) {
    const way = (embedding.levels[index] ?? 0) % 2 ? "rtl" : "ltr";
    const run = runs.at(-1);
    if (run?.direction === way && way === "ltr" && run.end === index) run.end++;
    else if (run?.direction === way && way === "rtl" && run.start === index + 1) run.start--;
    else runs.push({ start: index, end: index + 1, direction: way });
  }
  return runs;
}

/** A line's characters from left to right, for a renderer that sets them one by one. */
export function visualOrder(line: Pick<TextLine, "text" | "direction">): ShownCharacter[] {
  return runsOf(line).flatMap(({ start, end, direction }) => {
    const isBackwards = direction === "rtl";
    const characters = Array.from(graphemesOf(line.text.slice(start, end)), (each) => ({
      index: start + each.index,
      character: (isBackwards && bidi?.getMirroredCharacter(each.segment)) || each.segment,
    }));
    return isBackwards ? characters.reverse() : characters;
  });
}
