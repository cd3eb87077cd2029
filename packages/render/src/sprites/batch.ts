import type { Style } from "../figures/shapes.ts";
import { MIDDLE, pickFrame } from "./frames.ts";
import type { ImageFile } from "./image.ts";
import { frameNumber } from "./names.ts";
import { isEmpty, quadOf } from "./quads.ts";
import type { Quad, Sprite, SpriteOptions } from "./sprite.ts";

/** One of the sprites of a {@link spriteBatch}. Its size is as shown, after any flips. */
export interface BatchedSprite extends Omit<SpriteOptions, keyof Style | "anchor"> {
  /** The file. */
  readonly image: ImageFile;
  /** Its left edge. */
  readonly x: number;
  /** Its top edge. */
  readonly y: number;
  /** Swaps x and y before the other two flips, as Tiled does. With `flipX`, it turns clockwise. */
  readonly flipDiagonal?: boolean;
}

/** What a whole {@link spriteBatch} has in common. Its `tint` is for sprites that have none. */
export type BatchStyle = Pick<SpriteOptions, "alpha" | "layer" | "additive" | "tint">;

const NO_IMAGE: ImageFile = { type: "image", url: "", width: 0, height: 0 };

/**
 * Many sprites as one shape, such as a chunk of a tile layer. Make it once and keep it: renderers
 * know it by identity, and free what they built for it when it is no longer drawn. Its sprites'
 * edges fall on whole pixels, so no gap shows between those that touch, even across batches.
 * @example const wall = spriteBatch([0, 16, 32].map((x) => ({ image: bricks, frame: 2, x, y: 0 })));
 */
export function spriteBatch(sprites: readonly BatchedSprite[], style: BatchStyle = {}): Sprite {
  const quads = sprites.map((one) => {
    const { image, source, x, y, flipDiagonal } = one;
    const frame = pickFrame(image, { source, frame: frameNumber(image, one.frame) });
    const { width = flipDiagonal ? frame.height : frame.width } = one;
    const { height = flipDiagonal ? frame.width : frame.height } = one;
    return quadOf(image, frame, { x, y, width, height }, { ...one, tint: one.tint ?? style.tint });
  });
  return batchOf(quads, style);
}

/** A batch of finished quads. Its size is that of a box round the origin which holds them all. */
export function batchOf(all: readonly Quad[], style: BatchStyle): Sprite {
  const quads = all.filter((quad) => !isEmpty(quad));
  let [across, down] = [0, 0];
  for (const { x, y, width, height } of quads) {
    across = Math.max(across, Math.abs(x), Math.abs(x + width));
    down = Math.max(down, Math.abs(y), Math.abs(y + height));
  }
  const { alpha, layer, additive } = style;
  return {
    type: "sprite",
    image: quads[0]?.image ?? NO_IMAGE,
    style: { alpha, layer, additive, width: 2 * across, height: 2 * down, anchor: MIDDLE },
    quads,
  };
}
