import { RADIANS, sweepOf } from "../figures/outline.ts";
import type { Figure } from "../figures/shapes.ts";
import { coatsOf } from "../scene/paint-passes.ts";
import type { Text } from "../text/text.ts";

/** Paints a circle, box, path or arc at the context's origin. */
export function paintFigure(context: CanvasRenderingContext2D, shape: Figure, scale: number): void {
  trace(context, shape);
  paintPasses(context, shape, scale, (isStroke) => (isStroke ? context.stroke() : context.fill()));
}

/** Readies the context for each of a shape's fills and strokes in turn, and has it painted. */
export function paintPasses(
  context: CanvasRenderingContext2D,
  shape: Figure | Text,
  scale: number,
  paint: (isStroke: boolean) => void,
): void {
  const opacity = context.globalAlpha;
  context.lineCap = "round";
  for (const { color, gradient, alpha, width } of coatsOf(shape, scale)) {
    context.globalAlpha = opacity * alpha;
    if (width) {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.lineJoin = shape.type === "box" && alpha === 1 ? "miter" : "round";
    } else context.fillStyle = gradient?.onCanvas(context, gradient, shape as Figure) ?? color;
    paint(width !== 0);
  }
  context.globalAlpha = opacity;
}

function trace(context: CanvasRenderingContext2D, shape: Figure): void {
  context.beginPath();
  if (shape.type === "box") {
    context.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
  } else if (shape.type === "path") {
    for (const { x, y } of shape.points) context.lineTo(x, y);
    if (shape.closed) context.closePath();
  } else {
    const [from, sweep] = shape.type === "arc" ? [shape.from, sweepOf(shape)] : [0, 360];
    if (!sweep) return;
    if (shape.style.fill && sweep < 360) context.moveTo(0, 0);
    context.arc(0, 0, Math.max(shape.radius, 0), from * RADIANS, (from + sweep) * RADIANS);
    if (shape.style.fill || sweep === 360) context.closePath();
  }
}
