import { fit } from "../fit.ts";
import { RADIANS } from "../outline.ts";
import type { Rectangle } from "../rectangle.ts";
import type { Mark, Renderer } from "../scene.ts";
import type { Images } from "./images.ts";
import { mountCanvas } from "./mount-canvas.ts";
import { paintWith } from "./paint-shape.ts";
import { SpritePainter } from "./sprite-painter.ts";

/** Makes a renderer that fills an element, as `canvasRenderer` and `pixiRenderer` do. */
export type RendererFactory = (
  parent: HTMLElement,
  images?: Images,
) => Renderer | Promise<Renderer>;

/**
 * Paints scenes with Canvas 2D, centred in `parent` and as large as fits.
 * @example canvasRenderer(document.body).render(scene)
 */
export function canvasRenderer(parent: HTMLElement, images?: Images): Renderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const sprites = new SpritePainter(images ?? new Map());

  return mountCanvas(parent, canvas, (scene, pixels) => {
    const { x: left, y: top, scale } = fit(scene, pixels);

    function paint(marks: readonly Mark[], area: Rectangle): void {
      context.save();
      context.setTransform(scale, 0, 0, scale, left, top);
      context.beginPath();
      context.rect(area.x, area.y, area.width, area.height);
      context.clip();
      for (const mark of marks) {
        const cos = Math.cos(mark.angle * RADIANS) * mark.scale * scale;
        const sin = Math.sin(mark.angle * RADIANS) * mark.scale * scale;
        const [x, y] = [left + mark.x * scale, top + mark.y * scale];
        // A canvas ignores a transform that is not finite, and would paint at the last one.
        if (!Number.isFinite(x + y + cos)) continue;
        context.setTransform(cos, sin, -sin, cos, x, y);
        context.globalAlpha = Math.min(Math.max(mark.alpha, 0), 1);
        paintWith(sprites, context, mark.shape, Math.abs(mark.scale) * scale);
      }
      context.restore();
    }

    if (canvas.width !== pixels.width) canvas.width = pixels.width;
    if (canvas.height !== pixels.height) canvas.height = pixels.height;
    context.fillStyle = scene.background;
    context.fillRect(0, 0, pixels.width, pixels.height);
    paint(scene.marks, scene.field);
    paint(scene.hud, { x: 0, y: 0, width: scene.width, height: scene.height });
    sprites.endFrame();
  });
}
