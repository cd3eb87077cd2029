import type { Renderer } from "../scene/scene.ts";
import { spriteArea, standInColor } from "../sprites/frames.ts";
import type { Sprite } from "../sprites/sprite.ts";
import { paintScenes } from "./paint-scenes.ts";

/**
 * {@link canvasRenderer} for a game that has no pictures, which so need not download the code
 * that paints them. Every sprite is its stand-in.
 * @example vectorRenderer(document.body).render(scene)
 */
export function vectorRenderer(parent: HTMLElement): Renderer {
  return paintScenes(parent, { paint: paintStandIn });
}

function paintStandIn(context: CanvasRenderingContext2D, shape: Sprite): void {
  const standIn = standInColor(shape.image, shape.style);
  for (const quad of shape.quads ?? [{ ...spriteArea(shape), standIn }]) {
    context.fillStyle = quad.standIn;
    context.fillRect(quad.x, quad.y, quad.width, quad.height);
  }
}
