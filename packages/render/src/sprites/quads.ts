import type { Point } from "@cosmic/math";
import { cornersOf, type Rectangle } from "../support/rectangle.ts";
import { areaOf, pickFrame, standInColor } from "./frames.ts";
import type { Frame, ImageFile } from "./image.ts";
import type { Quad, Sprite, SpriteStyle } from "./sprite.ts";

/** How a frame is mirrored and coloured. */
interface Look extends Pick<SpriteStyle, "flipX" | "flipY" | "tint" | "standIn"> {
  readonly flipDiagonal?: boolean;
}

/**
 * Any sprite as rectangles of files to paint in order, with its frame, trim, anchor and flips
 * settled.
 * @example for (const quad of quadsOf(shape)) blit(quad.image, quad.source, quadCorners(quad))
 */
export function quadsOf({ image, style, quads }: Sprite): readonly Quad[] {
  if (quads) return quads;
  const frame = pickFrame(image, style);
  const quad = quadOf(image, frame, areaOf(frame, style), style);
  return isEmpty(quad) ? [] : [quad];
}

/** Where the corners of a quad's `source` land, clockwise from the source's top left. */
export function quadCorners(quad: Quad): [Point, Point, Point, Point] {
  const { flipX, flipY, flipDiagonal } = quad;
  const [a, b, c, d] = cornersOf({
    x: flipX ? quad.x + quad.width : quad.x,
    y: flipY ? quad.y + quad.height : quad.y,
    width: flipX ? -quad.width : quad.width,
    height: flipY ? -quad.height : quad.height,
  });
  return flipDiagonal ? [a, d, c, b] : [a, b, c, d];
}

/** The quad that shows a frame, when the untrimmed frame is to fill `area`. */
export function quadOf(image: ImageFile, frame: Frame, area: Rectangle, look: Look): Quad {
  const { source, rotated = false, offset } = frame;
  const { flipDiagonal = false, flipX = false, flipY = false } = look;
  const across = spanOf(offset?.x, rotated ? source.height : source.width, frame.width);
  const down = spanOf(offset?.y, rotated ? source.width : source.height, frame.height);
  const [left, width] = stretch(flipDiagonal ? down : across, area.width, flipX);
  const [top, height] = stretch(flipDiagonal ? across : down, area.height, flipY);
  return {
    image,
    source,
    x: area.x + left,
    y: area.y + top,
    width,
    height,
    // A quarter turn is undone by a diagonal flip and a vertical one. A second diagonal flip
    // cancels the first, and makes the vertical one horizontal.
    flipDiagonal: flipDiagonal !== rotated,
    flipX: flipX !== (rotated && flipDiagonal),
    flipY: flipY !== (rotated && !flipDiagonal),
    tint: look.tint,
    standIn: standInColor(image, look),
  };
}

/** Whether a quad has no pixels to show, or nowhere to show them. */
export function isEmpty({ source, width, height }: Quad): boolean {
  return !(source.width > 0 && source.height > 0 && Math.abs(width * height) > 0);
}

/** Along one axis: where a frame's pixels start, their length, and the untrimmed length. */
type Span = readonly [start: number, length: number, whole: number];

function spanOf(start: number | undefined, length: number, whole: number): Span {
  return [start ?? 0, length, whole];
}

function stretch([start, length, whole]: Span, to: number, flip: boolean): [number, number] {
  return [((flip ? whole - start - length : start) * to) / whole, (length * to) / whole];
}
