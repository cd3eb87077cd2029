import { rgb as toRgb } from "culori";
import { RecentCache } from "../support/recent-cache.ts";

/** Red, green and blue, a byte each, as in `0xff8800`. */
export type Rgb = number;

/** A colour and how opaque it is. */
export interface Paint {
  readonly rgb: Rgb;
  readonly alpha: number;
}

export const BLACK: Rgb = 0x000000;
export const WHITE: Rgb = 0xffffff;

/** Every tile in sight has its colour read in every frame. */
const parsed: RecentCache<string, Paint> = /* @__PURE__ */ new RecentCache();

/** Reads a CSS colour. One that cannot be read is white, so that it still shows. */
export function paintOf(css: string, opacity = 1): Paint {
  const { rgb, alpha } = parsed.get(css, () => parse(css));
  return { rgb, alpha: alpha * opacity };
}

function parse(css: string): Paint {
  const color = toRgb(css.trim().toLowerCase());
  if (!color) return { rgb: WHITE, alpha: 1 };
  // Notations such as oklch() reach colours that a screen does not have.
  const level = (share = 0): number => Math.round(255 * Math.min(Math.max(share, 0), 1));
  return {
    rgb: (level(color.r) << 16) | (level(color.g) << 8) | level(color.b),
    alpha: color.alpha ?? 1,
  };
}

/** One CSS colour tinted by another. */
export function multiply(css: string, tint: string): string {
  const [a, b] = [paintOf(css), paintOf(tint)];
  const channels = [16, 8, 0].map((shift) =>
    Math.round((byte(a.rgb, shift) * byte(b.rgb, shift)) / 255),
  );
  return `rgba(${channels.join(", ")}, ${a.alpha * b.alpha})`;
}

/** What `under` looks like through a paint. */
export function blend(under: Rgb, { rgb, alpha }: Paint): Rgb {
  if (alpha >= 1) return rgb;
  const mix = (shift: number): number =>
    Math.round(byte(under, shift) * (1 - alpha) + byte(rgb, shift) * alpha) << shift;
  return mix(16) | mix(8) | mix(0);
}

/** How far apart two colours are in the channel where they differ most, from 0 to 255. */
export function contrast(a: Rgb, b: Rgb): number {
  return Math.max(gap(a, b, 16), gap(a, b, 8), gap(a, b, 0));
}

/** The parameters that select a colour, on a terminal that has `depth` bits of it. */
export function colorCode(rgb: Rgb, depth: number, ground: "fore" | "back"): string {
  const first = ground === "fore" ? 30 : 40;
  const channels = [byte(rgb, 16), byte(rgb, 8), byte(rgb, 0)] as const;
  if (depth >= 24) return `${first + 8};2;${channels.join(";")}`;
  if (depth >= 8) return `${first + 8};5;${nearestOf256(rgb, channels)}`;
  const brightest = Math.max(...channels);
  const [red, green, blue] = channels.map((level) => Number(level > brightest * 0.6));
  const hue = (red ?? 0) + 2 * (green ?? 0) + 4 * (blue ?? 0);
  if (brightest < 40) return `${first}`;
  if (hue === 7 && brightest < 150) return `${first + 60}`;
  return `${first + hue + (brightest > 220 ? 60 : 0)}`;
}

/** The palette of 256 has a cube of six levels a side, and then 24 greys. */
function nearestOf256(rgb: Rgb, channels: readonly number[]): number {
  const steps = channels.map((level) =>
    level < 48 ? 0 : Math.max(Math.round((level - 55) / 40), 1),
  );
  const inCube = steps.reduce((sum, step) => sum * 256 + (step && 55 + 40 * step), 0);
  const mean = channels.reduce((sum, level) => sum + level) / 3;
  const grey = Math.min(Math.max(Math.round((mean - 8) / 10), 0), 23);
  if (contrast(rgb, (8 + 10 * grey) * 0x010101) < contrast(rgb, inCube)) return 232 + grey;
  return 16 + steps.reduce((sum, step) => sum * 6 + step);
}

function gap(a: Rgb, b: Rgb, shift: number): number {
  return Math.abs(byte(a, shift) - byte(b, shift));
}

function byte(rgb: Rgb, shift: number): number {
  return (rgb >> shift) & 0xff;
}
