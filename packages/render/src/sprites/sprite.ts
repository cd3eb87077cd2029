import type { Point } from "@cosmic/math";
import type { Style } from "../figures/shapes.ts";
import type { Rectangle } from "../support/rectangle.ts";
import type { ImageFile } from "./image.ts";
import { frameNumber } from "./names.ts";

/** Which frame a sprite shows, and how. */
export interface SpriteStyle extends Pick<Style, "alpha" | "layer" | "additive"> {
  /** Counted from 0, and round again past the last. */
  readonly frame?: number;
  /** Any rectangle of the file, in its pixels, in place of a frame. */
  readonly source?: Rectangle | undefined;
  /** Defaults to the frame's own. */
  readonly width?: number;
  /** Defaults to the frame's own. */
  readonly height?: number;
  /**
   * The point that sits on the origin, from 0, 0 at the top left to 1, 1 at the bottom right.
   * Defaults to the frame's pivot, or else its middle.
   */
  readonly anchor?: Point | undefined;
  /** Mirrors left and right, about the anchor. */
  readonly flipX?: boolean;
  /** Mirrors top and bottom, about the anchor. */
  readonly flipY?: boolean;
  /** A CSS colour that multiplies every pixel, its alpha included. */
  readonly tint?: string | undefined;
  /** Replaces the image's `standIn`, for a sheet whose frames differ in colour. */
  readonly standIn?: string | undefined;
}

/** A sprite's style, with a frame that may be given by its name in an atlas. */
export interface SpriteOptions extends Omit<SpriteStyle, "frame"> {
  /** A number, or a name. Defaults to 0. */
  readonly frame?: number | string;
}

/** A rectangle of a file, stretched over a rectangle in a sprite's own coordinates. */
export interface Quad extends Rectangle {
  /** The file. */
  readonly image: ImageFile;
  /** The part of it, in its pixels. */
  readonly source: Rectangle;
  /** Swaps x and y, before the other two flips. */
  readonly flipDiagonal: boolean;
  /** Mirrors left and right. */
  readonly flipX: boolean;
  /** Mirrors top and bottom. */
  readonly flipY: boolean;
  /** A CSS colour that multiplies every pixel. */
  readonly tint: string | undefined;
  /** The colour to fill it with where the file cannot be shown. */
  readonly standIn: string;
}

/** See {@link sprite} and {@link spriteBatch}. Renderers read either with {@link quadsOf}. */
export interface Sprite {
  /** Tells the shapes apart. */
  readonly type: "sprite";
  /** The file. Of a batch, the first. */
  readonly image: ImageFile;
  /** Which part of the file, and how it is shown. */
  readonly style: SpriteStyle;
  /** What a batch holds. */
  readonly quads?: readonly Quad[];
}

/**
 * One frame of an image, centred on the origin unless it has an anchor.
 * @throws RangeError if the image has no frame of the name given.
 * @example sprite(hero, { frame: "jump", anchor: { x: 0.5, y: 1 }, flipX: this.vx < 0 })
 */
export function sprite(file: ImageFile, style: SpriteOptions = {}): Sprite {
  const numbered =
    typeof style.frame === "string" ? { ...style, frame: frameNumber(file, style.frame) } : style;
  return { type: "sprite", image: file, style: numbered as SpriteStyle };
}
