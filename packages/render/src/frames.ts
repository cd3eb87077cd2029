import { wrap } from "@cosmic/math";
import type { Rectangle } from "./scene.ts";
import { type Box, box } from "./shapes.ts";
import type { Sprite } from "./sprites.ts";

/** The part of its file that a sprite shows, in the file's pixels. Frame numbers wrap round. */
export function frameOf({ image, style }: Sprite): Rectangle {
  const { width, height, columns = 1, rows } = image;
  const wanted = Math.floor(style.frame ?? 0);
  const frame = wrap(wanted, columns * (rows ?? 1));
  return { x: (frame % columns) * width, y: Math.floor(frame / columns) * height, width, height };
}

/** A box of a sprite's size and stand-in colour, to draw where its picture cannot be. */
export function standInFor({ image, style }: Sprite): Box {
  const { width = image.width, height = image.height } = style;
  return box(width, height, { fill: style.standIn ?? image.standIn ?? "#aaa" });
}
