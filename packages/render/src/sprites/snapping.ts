import type { Quad, Sprite } from "./sprite.ts";

/**
 * Edges are rounded from a little past the half. Two that meet differ by rounding errors, and
 * often lie on a half exactly, where they would otherwise go opposite ways.
 */
export const SNAP_BIAS = 0.0037;

/** Whether a sprite's edges go on whole pixels. A smooth one alone may glide between them. */
export function isSnapped({ image, quads }: Sprite): boolean {
  return Boolean(quads ?? image.pixelated);
}

/** Whether each of a quad's pixels covers whole units, as a tile's do. */
export function isOnGrid({ source, x, y, width, height, flipDiagonal }: Quad): boolean {
  const [across, down] = flipDiagonal ? [height, width] : [width, height];
  return [x, y, across / source.width, down / source.height].every(Number.isInteger);
}

/** Whether a turn, given by its cosine and sine at any scale, is a whole number of quarters. */
export function isAxisAligned(cos: number, sin: number): boolean {
  return Math.abs(cos * sin) < 1e-9 * (cos * cos + sin * sin);
}

/** The whole pixel that an edge goes to. */
export function snap(edge: number): number {
  return Math.floor(edge + 0.5 + SNAP_BIAS);
}
