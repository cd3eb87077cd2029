import { clamp } from "@cosmic/math";
import { isVector } from "../sprites/image.ts";
import type { Quad } from "../sprites/sprite.ts";
import { hexChannels } from "../support/hex.ts";
import { blankCanvas } from "./blank-canvas.ts";
import { channelsOf } from "./colors.ts";

/** An SVG file is not drawn larger than this many pixels a side. */
const LARGEST_VECTOR = 2048;
const LEAST_RESOLUTION = 1 / 16;

/**
 * How many pixels a {@link cutOut} should have for each of the file's, when its quad is shown at
 * `scale` pixels to the unit. It is a power of 2, so that a sprite that grows is seldom cut again.
 */
export function resolutionOf(quad: Quad, scale: number): number {
  const { image, source, width, height } = quad;
  if (image.pixelated) return 1;
  const side = Math.max(source.width, source.height);
  const enlargement = (scale * Math.max(Math.abs(width), Math.abs(height))) / side;
  const most = isVector(image) ? 2 ** Math.floor(Math.log2(LARGEST_VECTOR / side)) : 1;
  return clamp(2 ** Math.ceil(Math.log2(enlargement) - 1e-6), LEAST_RESOLUTION, Math.max(most, 1));
}

/**
 * A quad's source alone on a canvas, with its colour key and tint applied. Enlarging that cannot
 * show a fringe of its neighbours in the sheet.
 */
export function cutOut(picture: CanvasImageSource, quad: Quad, resolution = 1): HTMLCanvasElement {
  const { image, source, tint } = quad;
  const { colorKey, columns = 1, rows = 1 } = image;
  const isScalable = isVector(image) && image.width * image.height > 0;
  const scale = isScalable ? resolution : 1;
  const context = blankCanvas(source.width * scale, source.height * scale, !!(colorKey || tint));
  const [x, y] = [-source.x * scale, -source.y * scale];
  if (isScalable) {
    context.drawImage(picture, x, y, image.width * columns * scale, image.height * rows * scale);
  } else context.drawImage(picture, x, y);
  if (colorKey || tint) recolor(context, colorKey, tint);
  if (scale === resolution) return context.canvas;
  const reduced = blankCanvas(source.width * resolution, source.height * resolution);
  reduced.imageSmoothingQuality = "high";
  reduced.drawImage(context.canvas, 0, 0, reduced.canvas.width, reduced.canvas.height);
  return reduced.canvas;
}

const pictureNumbers: WeakMap<CanvasImageSource, number> = /* @__PURE__ */ new WeakMap();
let pictureCount = 0;

/** A key to cache a {@link cutOut} by. It is short even where the file's URL holds the whole file. */
export function cutOutKey(picture: CanvasImageSource, quad: Quad, resolution = 1): string {
  const number = pictureNumbers.get(picture) ?? pictureCount++;
  pictureNumbers.set(picture, number);
  const { image, source, tint } = quad;
  const { x, y, width, height } = source;
  return `${number} ${x} ${y} ${width} ${height} ${resolution} ${image.width} ${image.colorKey} ${tint}`;
}

/** Pixel by pixel, since the `multiply` operation is wrong where a pixel is partly transparent. */
function recolor(context: CanvasRenderingContext2D, colorKey = "", tint = "#fff"): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  const [red, green, blue] = hexChannels(colorKey);
  const factors = channelsOf(tint);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    for (let channel = 0; channel < 4; channel++) {
      data[at + channel] = ((data[at + channel] ?? 0) * (factors[channel] ?? 0)) / 255;
    }
  }
  context.putImageData(pixels, 0, 0);
}
