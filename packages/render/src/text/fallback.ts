import { lacksGlyphs } from "./bitmap-pen.ts";
import { graphemesOf } from "./graphemes.ts";
import type { Span, Text } from "./text.ts";

/** A span that is all in one font. */
export interface FontSpan extends Span {
  /** Whether it is set in the built-in face, because the text's bitmap font lacks its characters. */
  readonly fallsBack?: boolean;
}

/** Whether a text has several looks or fonts, and so must be painted as `marksOfPieces`. */
export function hasPieces({ text, style: { font }, spans }: Text): boolean {
  return spans !== undefined || (font?.type === "bitmapFont" && lacksGlyphs(font, text));
}

/** A text's spans, cut wherever its bitmap font begins or ceases to have its characters. */
export function fontSpansOf(shape: Text): readonly FontSpan[] {
  const { text, style, spans = [{ end: text.length }] } = shape;
  const { font } = style;
  if (font?.type !== "bitmapFont" || !lacksGlyphs(font, text)) return spans;
  return spans.flatMap((span, at) => {
    const start = spans[at - 1]?.end ?? 0;
    const cuts: FontSpan[] = [];
    for (const { index, segment } of graphemesOf(text.slice(start, span.end))) {
      const fallsBack = lacksGlyphs(font, segment);
      if (cuts.at(-1)?.fallsBack === fallsBack) cuts.pop();
      cuts.push({ ...span, end: start + index + segment.length, fallsBack });
    }
    return cuts;
  });
}
