import { channelsOf } from "@cosmic/render/canvas/internal";

/** A packed colour that leaves a texture as it is. */
export const WHITE = 0xffffffff;

/**
 * A CSS colour as a vertex holds it. The browser reads it, since PixiJS throws on the notations
 * that it does not know.
 */
export function packColor(css: string, opacity = 1): number {
  const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(css);
  return (red | (green << 8) | (blue << 16) | (Math.round(alpha * opacity) << 24)) >>> 0;
}

/** A packed colour, with its alpha multiplied. */
export function faded(color: number, alpha: number): number {
  return alpha >= 1 ? color : (color & 0xffffff) | (((color >>> 24) * alpha + 0.5) << 24);
}
