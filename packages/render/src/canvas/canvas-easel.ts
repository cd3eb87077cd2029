import { RADIANS } from "../figures/outline.ts";
import type { Shape } from "../scene/drawing.ts";
import type { Brush, Easel } from "../scene/easel.ts";
import { type AppliedEffect, paintRuns, type RunPainter } from "../scene/effect.ts";
import type { Fit } from "../scene/fit.ts";
import type { Mark } from "../scene/scene.ts";
import { blankCanvas } from "./blank-canvas.ts";

/** Paints a shape at a context's origin. `scale` is how much the context's transform enlarges. */
export type ShapePainter = (context: CanvasRenderingContext2D, shape: Shape, scale: number) => void;

/** Places marks on one 2D canvas, and has them and their effects painted. */
export class CanvasEasel implements Easel, RunPainter {
  readonly #paintShape: ShapePainter;

  constructor(
    readonly brush: CanvasRenderingContext2D,
    readonly fit: Fit,
    paintShape: ShapePainter,
  ) {
    this.#paintShape = paintShape;
  }

  paint(marks: readonly Mark[], within?: AppliedEffect): void {
    paintRuns(this, marks, within);
  }

  paintMark(mark: Mark): void {
    const { brush } = this;
    if (!this.moveTo(mark)) return;
    brush.globalAlpha = Math.min(Math.max(mark.alpha, 0), 1);
    const { additive } = mark.shape.style;
    if (additive) brush.globalCompositeOperation = "lighter";
    this.#paintShape(brush, mark.shape, Math.abs(mark.scale) * this.fit.scale);
    if (additive) brush.globalCompositeOperation = "source-over";
  }

  paintEffect(marks: readonly Mark[], applied: AppliedEffect): void {
    if (applied.effect.paint) applied.effect.paint(this, marks, applied);
    else this.paint(marks, applied);
  }

  moveTo(pose: Pick<Mark, "x" | "y" | "angle" | "scale">): boolean {
    const { fit } = this;
    const cos = Math.cos(pose.angle * RADIANS) * pose.scale * fit.scale;
    const sin = Math.sin(pose.angle * RADIANS) * pose.scale * fit.scale;
    const [x, y] = [fit.x + pose.x * fit.scale, fit.y + pose.y * fit.scale];
    this.brush.setTransform(cos, sin, -sin, cos, x, y);
    // A canvas ignores a transform that is not finite, and would paint at the last one.
    return Number.isFinite(x + y + cos);
  }

  on(brush: Brush, fit: Fit): Easel {
    return new CanvasEasel(brush as CanvasRenderingContext2D, fit, this.#paintShape);
  }

  blank(width: number, height: number): Brush {
    return blankCanvas(width, height);
  }
}
