import { writeFileSync } from "node:fs";
import { encode } from "fast-png";

/** A colour as 0xRRGGBB, or nothing for a clear pixel. */
export type Paint = number | undefined;

/** Writes a PNG with a palette, given the colour of each pixel. */
export function paint(
  name: string,
  [width, height]: readonly [number, number],
  colorAt: (x: number, y: number) => Paint,
): void {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colorAt(at % width, Math.floor(at / width)),
  );
  const colors = [...new Set([undefined, ...pixels])];
  const palette = colors.map((color) =>
    color === undefined ? [0, 0, 0, 0] : [color >> 16, (color >> 8) & 255, color & 255, 255],
  );
  const data = Uint8Array.from(pixels, (color) => colors.indexOf(color));
  const png = encode({ width, height, data, channels: 1, palette }, { zlib: { level: 9 } });
  writeFileSync(new URL(`../assets/images/${name}.png`, import.meta.url), png);
}

/** A number from 0 to 1 that looks random, and is always the same for a place. */
export function speckle(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x + 71 * seed, 0x27d4eb2d) ^ Math.imul(y + 13 + seed, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with `across` by `down` bumps before x or y repeats at 1. */
export function noise(x: number, y: number, across: number, down: number, seed: number): number {
  const [column, row] = [Math.floor(x * across), Math.floor(y * down)];
  const corner = (right: number, below: number): number =>
    speckle((column + right + across) % across, (row + below + down) % down, seed);
  const blend = (a: number, b: number, part: number): number =>
    a + (b - a) * part * part * (3 - 2 * part);
  const along = (below: number): number =>
    blend(corner(0, below), corner(1, below), x * across - column);
  return blend(along(0), along(1), y * down - row);
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** One of some shades, for a level from 0 to 1, dithered where it falls between two. */
export function shade(shades: readonly Paint[], level: number, x: number, y: number): Paint {
  const index = Math.floor(level * (shades.length - 1) + (BAYER[(y % 4) * 4 + (x % 4)] ?? 0) / 16);
  return shades[Math.min(Math.max(index, 0), shades.length - 1)];
}
