import type { ImageFile } from "../sprites/image.ts";
import { hashOf } from "../support/hash.ts";
import type { Rectangle } from "../support/rectangle.ts";

/** A font file that the browser sets. Make one with {@link font}. */
export interface WebFont {
  /** Tells the assets apart. */
  readonly type: "font";
  /** Where the file is. */
  readonly url: string;
}

/** One character of a {@link BitmapFont}, in the pixels of its picture. */
export interface Glyph {
  /** Which of the font's pictures it is in. */
  readonly page: number;
  /** Where it is in that picture. */
  readonly source: Rectangle;
  /** How far to the right of the pen it is drawn. */
  readonly x: number;
  /** How far below the top of the line it is drawn. */
  readonly y: number;
  /** How far it moves the pen. */
  readonly advance: number;
}

/** Characters cut from pictures. Make one with {@link bitmapFont}. */
export interface BitmapFont {
  /** Tells the assets apart. */
  readonly type: "bitmapFont";
  /** The pictures. */
  readonly pages: readonly ImageFile[];
  /** The `size` at which text has the pictures' own pixels, and the default. */
  readonly size: number;
  /** The distance from one line to the next, at that size. */
  readonly lineHeight: number;
  /** Each character's glyph. */
  readonly glyphs: Readonly<Record<string, Glyph>>;
  /** How much further apart two characters stand, by the pair: `{ AV: -1 }`. */
  readonly kerning: Readonly<Record<string, number>>;
}

/** What text can be set in. */
export type Font = WebFont | BitmapFont;

/** The built-in faces. All have characters about {@link CHARACTER_WIDTH} wide. */
export const MONOSPACE = "ui-monospace, Menlo, 'DejaVu Sans Mono', Consolas, monospace";

/** The width of a monospaced character, as a share of its size. */
export const CHARACTER_WIDTH = 0.6;

/**
 * Names a WOFF2, WOFF, TrueType or OpenType file. List it in the game's `assets`, and the host
 * loads it.
 * @example const title = font("title.woff2"); text("Moon Caves", { font: title, size: 48 })
 */
export function font(url: string): WebFont {
  return { type: "font", url };
}

const families: WeakMap<WebFont, string> = /* @__PURE__ */ new WeakMap();

/** A font's CSS name. It comes from the URL, so the fonts of two games on a page cannot clash. */
export function familyOf(file: WebFont): string {
  const family = families.get(file) ?? `font-${hashOf(file.url)}`;
  families.set(file, family);
  return family;
}
