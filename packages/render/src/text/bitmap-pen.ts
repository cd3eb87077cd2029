import type { BitmapFont, Glyph } from "./font.ts";

const MARK_OR_INVISIBLE = /[\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Whether some words have a visible character that a font has no picture of. */
export function lacksGlyphs(font: BitmapFont, words: string): boolean {
  for (const character of words.normalize()) {
    if (!glyphOf(font, character) && character.trim() && !MARK_OR_INVISIBLE.test(character))
      return true;
  }
  return false;
}

function glyphOf({ glyphs }: BitmapFont, character: string): Glyph | undefined {
  // Many such fonts have only capitals.
  return glyphs[character] ?? glyphs[character.toUpperCase()];
}

/** Moves along a line of a bitmap font, in the font's own pixels. */
export class BitmapPen {
  x = 0;
  #previous = "";

  constructor(readonly font: BitmapFont) {}

  /** Goes past some words, and tells `visit` where each glyph is. */
  write(words: string, visit?: (glyph: Glyph, x: number) => void): this {
    const { glyphs, kerning, size } = this.font;
    // A font has "é" as one character, however it was typed.
    for (const character of words.normalize()) {
      const own = glyphOf(this.font, character);
      if (!own && MARK_OR_INVISIBLE.test(character)) continue;
      const glyph = own ?? (character.trim() ? glyphs["?"] : glyphs[" "]);
      this.x += kerning[this.#previous + character] ?? 0;
      if (glyph) visit?.(glyph, this.x);
      this.x += glyph?.advance ?? Math.round(size / 2);
      this.#previous = character;
    }
    return this;
  }
}
