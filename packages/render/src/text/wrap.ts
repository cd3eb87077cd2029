import { LineBreaker } from "linebreak";
import { graphemesOf } from "./graphemes.ts";
import type { Stretch, Wrapper } from "./lines.ts";

/** Gives the width of a text's characters from one place to another. */
export type StretchMeasure = (start: number, end: number) => number;

/** A width that is an exact number of characters must hold that many. */
const ROUNDING = 1e-6;
/** Thai, Lao, Myanmar and Khmer have no spaces, so it takes a dictionary to find their words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}/g;
/** The spaces that may hang off the end of a line. */
const SPACE = /[ \t\u2000-\u2006\u2008-\u200b\u3000]/;

let dictionary: Intl.Segmenter | undefined;

/** Fills each line with as much as fits. `hyphen` is the width of one. */
export function wrapper(width: number, widthOf: StretchMeasure, hyphen: number): Wrapper {
  const room = width + ROUNDING;
  return (paragraph, offset) => {
    const lines: Stretch[] = [];
    let [start, end, used] = [offset, offset, 0];
    const add = (from: number, to: number): void => {
      used += widthOf(end, to);
      if (used + (paragraph[to - offset - 1] === "\xad" ? hyphen : 0) > room) {
        if (end > start) lines.push([start, end]);
        start = from;
        used = widthOf(from, to);
      }
      end = to;
    };
    for (const [first, last] of wordsOf(paragraph)) {
      const [from, to] = [offset + first, offset + last];
      if (widthOf(from, to) <= room) add(from, to);
      else {
        // A word longer than a line begins a new one, and is then broken wherever it must be.
        used = Infinity;
        for (const { index, segment } of graphemesOf(paragraph.slice(first, last))) {
          add(from + index, from + index + segment.length);
        }
      }
    }
    return [...lines, [start, end]];
  };
}

/** The stretches that no line may end within, without the spaces between them. */
function wordsOf(paragraph: string): Stretch[] {
  const words: Stretch[] = [];
  let start = 0;
  for (const next of breaksOf(paragraph)) {
    let end = next;
    while (end > start && SPACE.test(paragraph.charAt(end - 1))) end--;
    if (end > start) words.push([start, end]);
    start = next;
  }
  return words;
}

/** Where a line may end, by Unicode's line breaking algorithm. */
function breaksOf(paragraph: string): number[] {
  const breaks = Array.from(new LineBreaker(paragraph), ({ position }) => position);
  for (const run of paragraph.matchAll(UNSPACED)) {
    dictionary ??= new Intl.Segmenter("th", { granularity: "word" });
    for (const { index, isWordLike } of dictionary.segment(run[0])) {
      if (index > 0 && isWordLike) breaks.push(run.index + index);
    }
  }
  return breaks.sort((a, b) => a - b);
}
