import type { Point } from "@cosmic/math";
import type { Rectangle } from "../support/rectangle.ts";
import type { FrameAnimation } from "./animation.ts";

/** How far in from each edge a {@link nineSlice} is cut, in the file's pixels. */
export interface Borders {
  /** The width of the left column. */
  readonly left: number;
  /** The height of the top row. */
  readonly top: number;
  /** The width of the right column. */
  readonly right: number;
  /** The height of the bottom row. */
  readonly bottom: number;
}

/** One picture of a packed sheet, in the file's pixels. */
export interface Frame {
  /** Where its pixels lie in the file. */
  readonly source: Rectangle;
  /** Whether they lie a quarter turn clockwise there. */
  readonly rotated?: boolean;
  /** Its width before any empty margin was trimmed. */
  readonly width: number;
  /** Its height before any empty margin was trimmed. */
  readonly height: number;
  /** How much was trimmed from its left and its top. */
  readonly offset?: Point;
  /** Its pivot: the default for a sprite's `anchor`. */
  readonly anchor?: Point;
  /** The default for a {@link nineSlice}'s borders. */
  readonly borders?: Borders;
}

/**
 * A picture file: whole, cut into a grid of equal frames, or packed. Make one with {@link image}
 * or {@link atlas}.
 */
export interface ImageFile {
  /** Tells the assets apart. */
  readonly type: "image";
  /** Where the file is. */
  readonly url: string;
  /** The width of one cell of the grid, in the file's pixels. With no grid, the file's own. */
  readonly width: number;
  /** The height of one cell, likewise. */
  readonly height: number;
  /** Cells across. Frames are numbered from 0, left to right and then down. Defaults to 1. */
  readonly columns?: number;
  /** Cells down. Defaults to 1. */
  readonly rows?: number;
  /** Keeps pixels square when enlarged. */
  readonly pixelated?: boolean;
  /** A colour that counts as transparent, as `"#ff00ff"`. */
  readonly colorKey?: string;
  /** The colour of the stand-in that is drawn where pictures cannot be, as in a terminal. */
  readonly standIn?: string;
  /** The frames of a packed sheet, in place of a grid. */
  readonly frames?: readonly Frame[];
  /** Frame numbers by name. */
  readonly names?: Readonly<Record<string, number>>;
  /** Animations by name, for an `Animator` to play. */
  readonly clips?: Readonly<Record<string, FrameAnimation>>;
}

/**
 * Names a picture or a sprite sheet. List it in the game's `assets`, and the host loads it.
 * @example const coin = image("coin.png", { width: 16, height: 16, columns: 8 });
 */
export function image(url: string, layout: Omit<ImageFile, "type" | "url">): ImageFile {
  return { type: "image", url, ...layout };
}

/** Whether an image is an SVG file. It may state no size, so it is made to fill its grid. */
export function isVector({ url }: ImageFile): boolean {
  return /^data:image\/svg|^(?!data:)[^?#]*\.svg(?:$|[?#])/i.test(url);
}
