import { fontSizeOf, type TextStyle } from "./text.ts";

/** How far the baseline lies below a line's middle, as a share of its size: capitals are centred. */
export const BASELINE = 0.36;

/** The share of a line's width, or of a text's height, that comes before the origin. */
export const BEFORE_ORIGIN = {
  left: 0,
  start: 0,
  center: 0.5,
  right: 1,
  top: 0,
  middle: 0.5,
  bottom: 1,
};

/** The distance from one line to the next. */
export function linePitchOf(style: TextStyle): number {
  const { font, lineHeight = font?.type === "bitmapFont" ? font.lineHeight / font.size : 1.25 } =
    style;
  return lineHeight * fontSizeOf(style);
}
