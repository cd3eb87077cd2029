import type { Shape } from "../scene/drawing.ts";
import type { Renderer } from "../scene/scene.ts";
import { spriteArea, standInColor } from "../sprites/frames.ts";
import { paintFigure } from "./paint-figure.ts";
import { paintScenes } from "./paint-scenes.ts";
import { paintText } from "./paint-text.ts";

/**
 * {@link canvasRenderer} for a game that has no pictures, which so need not download the code
 * that paints them. Every sprite is its stand-in.
 * @example vectorRenderer(document.body).render(scene)
 */
export function vectorRenderer(parent: HTMLElement): Renderer {
  return paintScenes(parent, paintVector);
}

function paintVector(context: CanvasRenderingContext2D, shape: Shape, scale: number): void {
  if (shape.type === "text") paintText(context, shape, scale);
  else if (shape.type !== "sprite") paintFigure(context, shape, scale);
  else {
    const standIn = standInColor(shape.image, shape.style);
    for (const quad of shape.quads ?? [{ ...spriteArea(shape), standIn }]) {
      context.fillStyle = quad.standIn;
      context.fillRect(quad.x, quad.y, quad.width, quad.height);
    }
  }
}
