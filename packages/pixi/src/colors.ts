/** A colour in the form that PixiJS takes fastest. */
export interface Rgba {
  readonly color: number;
  readonly alpha: number;
}

let swatch: CanvasRenderingContext2D | undefined;

/** Lets the browser read a CSS colour, since PixiJS throws on the notations it does not know. */
export function rgbaOf(css: string): Rgba {
  swatch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  swatch.fillStyle = "#fff";
  swatch.fillStyle = css;
  const normal = String(swatch.fillStyle);
  if (normal.startsWith("#")) return { color: Number.parseInt(normal.slice(1), 16), alpha: 1 };
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return { color: (red << 16) | (green << 8) | blue, alpha: alpha / 255 };
}
