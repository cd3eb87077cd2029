import { type Point, wrap } from "@cosmic/math";
import { type Box, box } from "../figures/shapes.ts";
import { intersection, type Rectangle } from "../support/rectangle.ts";
import type { Frame, ImageFile } from "./image.ts";
import type { Sprite, SpriteStyle } from "./sprite.ts";

/** The anchor of a sprite that was given none. */
export const MIDDLE: Point = { x: 0.5, y: 0.5 };

/** The frame that a style picks from an image, whether that is packed or a grid. */
export function pickFrame(image: ImageFile, style: Pick<SpriteStyle, "frame" | "source">): Frame {
  const { source } = style;
  if (source) return { source, width: source.width, height: source.height };
  const { width, height, columns = 1, rows = 1, frames } = image;
  const number = wrap(Math.floor(style.frame ?? 0), frames?.length ?? columns * rows);
  const packed = frames?.[number];
  if (packed) return packed;
  const [x, y] = [(number % columns) * width, Math.floor(number / columns) * height];
  return { source: { x, y, width, height }, width, height };
}

/** The rectangle that a frame fills round a sprite's origin, with any margin that was trimmed. */
export function areaOf(frame: Frame, style: SpriteStyle): Rectangle {
  const { width = frame.width, height = frame.height, anchor = frame.anchor ?? MIDDLE } = style;
  const x = -width * (style.flipX ? 1 - anchor.x : anchor.x);
  const y = -height * (style.flipY ? 1 - anchor.y : anchor.y);
  return { x, y, width, height };
}

/** The rectangle that a sprite fills round its origin, with any margin that was trimmed. */
export function spriteArea({ image, style }: Sprite): Rectangle {
  return areaOf(pickFrame(image, style), style);
}

/** Part of a frame, as a frame. `part` is in the coordinates of the upright, untrimmed whole. */
export function cropFrame(frame: Frame, part: Rectangle): Frame {
  const { source, rotated = false, offset: { x, y } = { x: 0, y: 0 } } = frame;
  const [width, height] = rotated ? [source.height, source.width] : [source.width, source.height];
  const kept = intersection({ x, y, width, height }, part);
  const [left, top] = [kept.x - x, kept.y - y];
  return {
    source: rotated
      ? {
          x: source.x + height - top - kept.height,
          y: source.y + left,
          width: kept.height,
          height: kept.width,
        }
      : { ...kept, x: source.x + left, y: source.y + top },
    rotated,
    width: part.width,
    height: part.height,
    offset: { x: kept.x - part.x, y: kept.y - part.y },
  };
}

/** A box of a sprite's size and stand-in colour, to draw where its picture cannot be. */
export function standInFor(shape: Sprite): Box {
  const { width, height } = spriteArea(shape);
  return box(width, height, { fill: standInColor(shape.image, shape.style) });
}

/** The colour that a sprite has where its picture cannot be shown. */
export function standInColor(image: ImageFile, style: Pick<SpriteStyle, "standIn">): string {
  return style.standIn ?? image.standIn ?? "#aaa";
}
