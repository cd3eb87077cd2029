import { hexChannels } from "../support/hex.ts";
import { blankCanvas } from "./blank-canvas.ts";

let swatch: CanvasRenderingContext2D | undefined;

/** A CSS colour's red, green, blue and alpha, from 0 to 255. One that cannot be read is white. */
export function channelsOf(css: string): number[] {
  swatch ??= blankCanvas(1, 1, true);
  swatch.fillStyle = "#fff";
  swatch.fillStyle = css;
  const normal = String(swatch.fillStyle);
  if (normal.startsWith("#")) return [...hexChannels(normal), 255];
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  return [...swatch.getImageData(0, 0, 1, 1).data];
}
