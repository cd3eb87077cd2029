let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader sees them. One may have several code points. */
export function graphemesOf(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text);
}

/** How much of a text shows, which is never part of a character. */
export function shownLength(text: string, reveal = Infinity): number {
  if (reveal >= text.length) return text.length;
  return graphemesOf(text).containing(Math.floor(reveal))?.index ?? 0;
}
