import type { Style } from "../figures/shapes.ts";
import type { Font } from "./font.ts";

/** How text is set and painted. */
export interface TextStyle extends Pick<Style, "fill" | "glow" | "alpha" | "layer" | "additive"> {
  /** Defaults to a monospaced face. A bitmap font is tinted by `fill`, and has no glow or bold. */
  readonly font?: Font | undefined;
  /** The font's size. Defaults to 16, or to a bitmap font's own. */
  readonly size?: number;
  /** Which part of each line sits on the origin. Defaults to `"center"`. */
  readonly align?: "left" | "center" | "right";
  /** Which part of the whole text is level with the origin. Defaults to `"middle"`. */
  readonly verticalAlign?: "top" | "middle" | "bottom";
  /** Makes the strokes heavier. */
  readonly bold?: boolean;
  /** Lines wider than this are wrapped: between words, or within one that is too long. */
  readonly width?: number;
  /** From one line to the next, as a multiple of `size`. Defaults to 1.25, or a bitmap font's own. */
  readonly lineHeight?: number;
  /**
   * How many characters show, as `text.length` counts them. The rest keep their places, so a
   * typewriter's words do not jump. Defaults to all.
   */
  readonly reveal?: number;
}

/** See {@link text}. */
export interface Text {
  /** Tells the shapes apart. */
  readonly type: "text";
  /** The words. */
  readonly text: string;
  /** How they are set and painted. */
  readonly style: TextStyle;
}

const PLAIN: TextStyle = {};

/**
 * Text, white unless it has a `fill`. A line break in it starts a new line.
 * @example text(speech, { width: 240, align: "left", verticalAlign: "top", reveal: 30 * seconds })
 */
export function text(words: string | number, style: TextStyle = PLAIN): Text {
  return { type: "text", text: String(words), style };
}

/** The size that text is set at, with its default settled. */
export function fontSizeOf({ size, font }: TextStyle): number {
  return size ?? (font?.type === "bitmapFont" ? font.size : 16);
}
