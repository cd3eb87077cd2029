import { batchOf } from "../sprites/batch.ts";
import { quadOf } from "../sprites/quads.ts";
import type { Quad, Sprite } from "../sprites/sprite.ts";
import { visualOrder } from "./bidi.ts";
import { BitmapPen } from "./bitmap-pen.ts";
import type { BitmapFont, Glyph } from "./font.ts";
import { linesOf } from "./layout.ts";
import { leftOf, RIGHT_TO_LEFT } from "./lines.ts";
import { fontSizeOf, type Text } from "./text.ts";

/** Text in a bitmap font, as a batch of its characters' sprites. */
export function glyphsOf(shape: Text, font: BitmapFont): Sprite {
  const { style } = shape;
  const scale = fontSizeOf(style) / font.size;
  const measure = (words: string): number => new BitmapPen(font).write(words).x * scale;
  const quads: Quad[] = [];
  for (const line of linesOf(shape, measure)) {
    // Lines start on whole pixels of the font, so that centring does not blur or shift them.
    const left = Math.round(leftOf(line, measure(line.text), style) / scale);
    const top = Math.round(line.y / scale - font.lineHeight / 2);
    const add = ({ page, source, x, y }: Glyph, pen: number): void => {
      const image = font.pages[page];
      const { width, height } = source;
      const area = {
        x: (left + pen + x) * scale,
        y: (top + y) * scale,
        width: width * scale,
        height: height * scale,
      };
      if (image) quads.push(quadOf(image, { source, width, height }, area, { tint: style.fill }));
    };
    const pen = new BitmapPen(font);
    if (line.direction === "ltr" && !RIGHT_TO_LEFT.test(line.text)) pen.write(line.shown, add);
    else {
      for (const { index, character } of visualOrder(line)) {
        pen.write(character, index < line.shown.length ? add : undefined);
      }
    }
  }
  return batchOf(quads, style);
}
