let swatch: CanvasRenderingContext2D | undefined;

/**
 * A CSS colour as a vertex holds it. The browser reads it, since PixiJS throws on the notations
 * that it does not know.
 */
export function packColor(css: string, opacity = 1): number {
  const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(css);
  return (red | (green << 8) | (blue << 16) | (Math.round(alpha * opacity) << 24)) >>> 0;
}

/** Red, green, blue and alpha, from 0 to 255. */
export function channelsOf(css: string): number[] {
  swatch ??= blankCanvas();
  swatch.fillStyle = "#fff";
  swatch.fillStyle = css;
  const normal = String(swatch.fillStyle);
  if (normal.startsWith("#")) {
    return [...[1, 3, 5].map((at) => Number.parseInt(normal.slice(at, at + 2), 16)), 255];
  }
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  return [...swatch.getImageData(0, 0, 1, 1).data];
}

/** A canvas of one pixel, kept off the GPU because it is read as often as it is painted. */
export function blankCanvas(): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 1;
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
