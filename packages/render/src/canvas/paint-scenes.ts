import { RADIANS } from "../figures/outline.ts";
import type { Shape } from "../scene/drawing.ts";
import { fit } from "../scene/fit.ts";
import type { Mark, Renderer } from "../scene/scene.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { mountCanvas } from "./mount-canvas.ts";

/** Paints a shape at a context's origin. `scale` is how much the context's transform enlarges. */
type ShapePainter = (context: CanvasRenderingContext2D, shape: Shape, scale: number) => void;

/** A renderer on a 2D canvas in `parent`, which clips and places marks, and has them painted. */
export function paintScenes(
  parent: HTMLElement,
  paintShape: ShapePainter,
  endFrame?: () => void,
): Renderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;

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
        const { additive } = mark.shape.style;
        if (additive) context.globalCompositeOperation = "lighter";
        paintShape(context, mark.shape, Math.abs(mark.scale) * scale);
        if (additive) context.globalCompositeOperation = "source-over";
      }
      context.restore();
    }

    if (canvas.width !== pixels.width) canvas.width = pixels.width;
    if (canvas.height !== pixels.height) canvas.height = pixels.height;
    context.fillStyle = scene.background;
    context.fillRect(0, 0, pixels.width, pixels.height);
    paint(scene.marks, scene.field);
    paint(scene.hud, { x: 0, y: 0, width: scene.width, height: scene.height });
    endFrame?.();
  });
}
