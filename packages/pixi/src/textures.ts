import { frameOf, type Rectangle, type Sprite, type Text } from "@cosmic/render";
import { paintShape } from "@cosmic/render/canvas";
import { CanvasSource } from "pixi.js";
import type { Artwork } from "./artwork.ts";
import { blankCanvas } from "./colors.ts";

/** A side that every WebGL 2 device in use allows. */
const LARGEST_TEXTURE = 4096;

/** Text as a picture. The browser sets it, so every script and emoji is shaped as it should be. */
export function letteringOf(shape: Text, scale: number): Artwork {
  const [size, glow] = [(shape.style.size ?? 16) * scale, (shape.style.glow ?? 0) * scale];
  const enlarged = { ...shape, style: { ...shape.style, size, glow } };
  const brush = blankCanvas();
  // Painting nothing sets the font and alignment to measure with.
  paintShape(brush, { ...enlarged, text: "" });
  const ink = brush.measureText(shape.text);
  const margin = glow + 2;
  const across = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight + 2 * margin;
  // The ink is measured from the baseline, which lies up to half a line below the origin.
  const above = Math.max(ink.actualBoundingBoxAscent, 0) + margin;
  const below = Math.max(ink.actualBoundingBoxDescent, 0) + size / 2 + margin;
  const sharpness = Math.min(1, (LARGEST_TEXTURE - 2) / Math.max(across, above + below));
  const left = Math.ceil((ink.actualBoundingBoxLeft + margin) * sharpness);
  const top = Math.ceil(above * sharpness);
  const { canvas } = brush;
  canvas.width = Math.ceil(across * sharpness) + 1 || 1;
  canvas.height = top + Math.ceil(below * sharpness) || 1;
  brush.setTransform(sharpness, 0, 0, sharpness, left, top);
  paintShape(brush, enlarged);

  const area = { x: -left, y: -top, width: canvas.width, height: canvas.height };
  return quadOf(new CanvasSource({ resource: canvas }), area, 1 / sharpness);
}

/** A sprite's frame, cut out of its sheet so that its neighbours cannot bleed into its edges. */
export function pictureOf(shape: Sprite, picture: CanvasImageSource, scale: number): Artwork {
  const frame = frameOf(shape);
  const { width = frame.width, height = frame.height, flipX } = shape.style;
  const brush = blankCanvas();
  brush.canvas.width = frame.width;
  brush.canvas.height = frame.height;
  brush.drawImage(picture, -frame.x, -frame.y);

  const smooth = !shape.image.pixelated;
  const source = new CanvasSource({
    resource: brush.canvas,
    scaleMode: smooth ? "linear" : "nearest",
    autoGenerateMipmaps: smooth,
  });
  const across = flipX ? -width : width;
  return quadOf(source, { x: -across / 2, y: -height / 2, width: across, height }, scale);
}

function quadOf(source: CanvasSource, { x, y, width, height }: Rectangle, scale: number): Artwork {
  const corners = [x, y, x + width, y, x + width, y + height, x, y + height];
  return {
    positions: Float32Array.from(corners, (value) => value * scale),
    colors: new Uint32Array(4).fill(0xffffffff),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    texture: source,
  };
}
