import { batchOf } from "../sprites/batch.ts";
import { quadOf } from "../sprites/quads.ts";
import type { Quad, Sprite } from "../sprites/sprite.ts";
import type { BitmapFont, Glyph } from "./font.ts";
import { BEFORE_ORIGIN, linesOf, type Measure } from "./layout.ts";
import { fontSizeOf, type Text } from "./text.ts";

/** Text in a bitmap font, as a batch of its characters' sprites. */
export function glyphsOf(shape: Text, font: BitmapFont): Sprite {
  const { style } = shape;
  const scale = fontSizeOf(style) / font.size;
  const quads: Quad[] = [];
  for (const line of linesOf(shape, bitmapMeasure(font, scale))) {
    // Lines start on whole pixels of the font, so that centring does not blur or shift them.
    const left = Math.round(-advance(font, line.text) * BEFORE_ORIGIN[style.align ?? "center"]);
    const top = Math.round(line.y / scale - font.lineHeight / 2);
    advance(font, line.shown, ({ page, source, x, y }, pen) => {
      const image = font.pages[page];
      const { width, height } = source;
      const area = {
        x: (left + pen + x) * scale,
        y: (top + y) * scale,
        width: width * scale,
        height: height * scale,
      };
      if (image) quads.push(quadOf(image, { source, width, height }, area, { tint: style.fill }));
    });
  }
  return batchOf(quads, style);
}

/** Measures in a bitmap font that is enlarged by `scale`. */
export function bitmapMeasure(font: BitmapFont, scale: number): Measure {
  return (words) => advance(font, words) * scale;
}

/** Moves a pen along some words, and returns how far it went. */
function advance(
  { glyphs, kerning, size }: BitmapFont,
  words: string,
  visit?: (glyph: Glyph, pen: number) => void,
): number {
  let [pen, previous] = [0, ""];
  for (const character of words) {
    // Many such fonts have only capitals, and some have no space.
    const glyph =
      glyphs[character] ??
      glyphs[character.toUpperCase()] ??
      (character.trim() ? glyphs["?"] : glyphs[" "]);
    pen += kerning[previous + character] ?? 0;
    if (glyph) visit?.(glyph, pen);
    pen += glyph?.advance ?? Math.round(size / 2);
    previous = character;
  }
  return pen;
}
