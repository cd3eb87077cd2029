import { frameOf, type Sprite, type Text } from "@cosmic/render";
import { paintShape } from "@cosmic/render/canvas";
import { CanvasSource, GraphicsContext, Texture } from "pixi.js";
import type { Artwork } from "./look.ts";

/** A side that every WebGL 2 device in use allows. */
const LARGEST_TEXTURE = 4096;

/** Text as a picture. The browser sets it, so every script and emoji is shaped as it should be. */
export function letteringOf(shape: Text, scale: number): Artwork {
  const brush = blankCanvas();
  // Painting nothing sets the font and alignment to measure with.
  paintShape(brush, { ...shape, text: "" });
  const ink = brush.measureText(shape.text);
  const { size = 16, glow = 0 } = shape.style;
  const margin = glow + size / 8;
  const across = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight + 2 * margin;
  const above = Math.max(ink.actualBoundingBoxAscent, size / 2) + margin;
  const below = ink.actualBoundingBoxDescent + size / 2 + margin;
  const sharpness = Math.min(scale, (LARGEST_TEXTURE - 2) / Math.max(across, above + below));
  const left = Math.ceil((ink.actualBoundingBoxLeft + margin) * sharpness);
  const top = Math.ceil(above * sharpness);
  const { canvas } = brush;
  canvas.width = Math.ceil(across * sharpness) + 1 || 1;
  canvas.height = top + Math.ceil(below * sharpness) || 1;
  brush.setTransform(sharpness, 0, 0, sharpness, left, top);
  paintShape(brush, shape);

  const texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
  const context = new GraphicsContext().scale(scale / sharpness);
  return { texture, context: context.texture(texture, "#fff", -left, -top) };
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
  const texture = new Texture({ source });
  const context = new GraphicsContext().scale(flipX ? -scale : scale, scale);
  return {
    texture,
    context: context.texture(texture, "#fff", -width / 2, -height / 2, width, height),
  };
}

function blankCanvas(): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 1;
  // Kept off the GPU: it is painted once, and read once.
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
