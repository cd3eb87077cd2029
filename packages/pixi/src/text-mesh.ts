import { linesOf, type Text } from "@cosmic/render";
import { paintShape } from "@cosmic/render/canvas";
import { blankCanvas, inkOf } from "@cosmic/render/canvas/internal";
import type { QuadMesh } from "./mesh.ts";
import { LARGEST_TEXTURE, TexturePage } from "./texture-page.ts";

/** Text as a picture. The browser sets it, so every script and emoji is shaped as it should be. */
export function textMesh(shape: Text, scale: number): QuadMesh {
  const context = blankCanvas(1, 1, true);
  const ink = inkOf(context, shape, scale, linesOf);
  const margin = (shape.style.glow ?? 0) * scale + 2;
  const longest = Math.max(ink.width, ink.height) + 2 * margin;
  const sharpness = Math.min(1, (LARGEST_TEXTURE - 2) / longest);
  const left = Math.floor((ink.x - margin) * sharpness);
  const top = Math.floor((ink.y - margin) * sharpness);
  const { canvas } = context;
  canvas.width = Math.ceil((ink.width + 2 * margin) * sharpness) + 1 || 1;
  canvas.height = Math.ceil((ink.height + 2 * margin) * sharpness) + 1 || 1;
  const pixels = scale * sharpness;
  context.setTransform(pixels, 0, 0, pixels, -left, -top);
  paintShape(context, shape, scale);

  const [x, y] = [left / pixels, top / pixels];
  const [right, bottom] = [x + canvas.width / pixels, y + canvas.height / pixels];
  return {
    vertices: Float32Array.of(x, y, 0, 0, right, y, 1, 0, right, bottom, 1, 1, x, bottom, 0, 1),
    colors: Uint32Array.of(0xffffffff),
    pages: [new TexturePage(canvas, false).retain()],
    snaps: false,
  };
}
