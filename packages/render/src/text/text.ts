import type { Style } from "../figures/shapes.ts";
import type { Shape } from "../scene/drawing.ts";
import type { Font } from "./font.ts";

/** Left to right, or right to left. */
export type Direction = "ltr" | "rtl";

/** How text is set and painted. */
export interface TextStyle extends Pick<Style, "glow" | "alpha" | "layer" | "additive"> {
  /** The colour of the letters, as in CSS. Defaults to white. */
  readonly fill?: string;
  /**
   * Defaults to a monospaced face, which also sets any character that the font lacks. A bitmap font
   * is tinted by `fill`, and has no glow or bold.
   */
  readonly font?: Font | undefined;
  /** The font's size. Defaults to 16, or to a bitmap font's own. */
  readonly size?: number;
  /**
   * Which part of each line sits on the origin. Defaults to `"center"`. `"start"` is like `"left"`,
   * except that right-to-left lines begin at the right of the `width`.
   */
  readonly align?: "left" | "center" | "right" | "start";
  /** Which way it is read. By default, each paragraph goes by its first letter. */
  readonly direction?: Direction;
  /** Which part of the whole text is level with the origin. Defaults to `"middle"`. */
  readonly verticalAlign?: "top" | "middle" | "bottom";
  /** Makes the strokes heavier. */
  readonly bold?: boolean;
  /** Lines wider than this are wrapped: by Unicode's rules, or within a word that is too long. */
  readonly width?: number;
  /** From one line to the next, as a multiple of `size`. Defaults to 1.25, or a bitmap font's own. */
  readonly lineHeight?: number;
  /**
   * How many characters show, as `text.length` counts them. The rest keep their places, so a
   * typewriter's words do not jump. Defaults to all.
   */
  readonly reveal?: number;
}

/** A stretch of a {@link richText} with a look of its own. */
export interface Span extends Pick<TextStyle, "fill" | "bold"> {
  /** Where in the text it ends. It begins where the one before ends. */
  readonly end: number;
  /** What is drawn in place of its one character. */
  readonly icon?: Shape;
}

/** See {@link text} and {@link richText}. */
export interface Text {
  /** Tells the shapes apart. */
  readonly type: "text";
  /** The words. */
  readonly text: string;
  /** How they are set and painted. */
  readonly style: TextStyle;
  /** The stretches of rich text, in order. A renderer that ignores them shows plain words. */
  readonly spans?: readonly Span[];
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
