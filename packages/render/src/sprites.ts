import type { Style } from "./shapes.ts";

/** A picture file, whole or cut into a grid of equal frames. Make one with {@link image}. */
export interface ImageFile {
  readonly type: "image";
  readonly url: string;
  /** The size of one frame, in the file's pixels. */
  readonly width: number;
  readonly height: number;
  /** Frames are numbered from 0, left to right and then down. */
  readonly columns?: number;
  readonly rows?: number;
  /** Keeps pixels square when enlarged. */
  readonly pixelated?: boolean;
  /** The colour of the stand-in that is drawn where pictures cannot be, as in a terminal. */
  readonly standIn?: string;
}

/** Which frame a sprite shows, and how. Its size defaults to the frame's own. */
export interface SpriteStyle extends Pick<Style, "alpha" | "layer"> {
  readonly frame?: number;
  readonly width?: number;
  readonly height?: number;
  readonly flipX?: boolean;
  /** Replaces the image's `standIn`, for a sheet whose frames differ in colour. */
  readonly standIn?: string | undefined;
}

/** See {@link sprite}. */
export interface Sprite {
  readonly type: "sprite";
  readonly image: ImageFile;
  readonly style: SpriteStyle;
}

/**
 * Names a picture or a sprite sheet. List it in the game's `assets`, and the host loads it.
 * @example const coin = image("coin.png", { width: 16, height: 16, columns: 8 });
 */
export function image(url: string, layout: Omit<ImageFile, "type" | "url">): ImageFile {
  return { type: "image", url, ...layout };
}

/** One frame of an image, centred on the origin. */
export function sprite(file: ImageFile, style: SpriteStyle = {}): Sprite {
  return { type: "sprite", image: file, style };
}

/** Frames of a sheet, shown in turn. */
export interface FrameAnimation {
  readonly frames: readonly number[];
  readonly perSecond: number;
  /** When false, the last frame stays. Defaults to true. */
  readonly loop?: boolean;
}

/**
 * The frame that an animation shows after some seconds.
 * @example sprite(coin, { frame: frameAt({ frames: [0, 1, 2, 3], perSecond: 8 }, view.time) })
 */
export function frameAt(animation: FrameAnimation, seconds: number): number {
  const { frames, perSecond, loop = true } = animation;
  const shown = Math.floor(Math.max(seconds, 0) * perSecond);
  return frames[loop ? shown % frames.length : Math.min(shown, frames.length - 1)] ?? 0;
}
