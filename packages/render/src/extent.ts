import type { Shape } from "./drawing.ts";

/** The width of a monospaced character, as a share of its line's height. */
export const CHARACTER_WIDTH = 0.6;

/**
 * How far a shape's paint can reach from its origin, whichever way it is turned. Scenes use it
 * to decide what overlaps a seam and what is off screen.
 */
export function extentOf(shape: Shape): number {
  if (shape.type === "sprite") {
    const { width = shape.image.width, height = shape.image.height } = shape.style;
    return halfDiagonal(width, height);
  }
  const glow = shape.style.glow ?? 0;
  if (shape.type === "text") {
    const { size = 16, align = "center" } = shape.style;
    const width = shape.text.length * size * CHARACTER_WIDTH;
    return halfDiagonal(align === "center" ? width : 2 * width, size) + glow;
  }
  const rim = (shape.style.lineWidth ?? 2) / 2 + glow;
  if (shape.type === "box") return halfDiagonal(shape.width, shape.height) + rim;
  if (shape.type !== "path") return shape.radius + rim;
  let farthest = 0;
  for (const { x, y } of shape.points) farthest = Math.max(farthest, x * x + y * y);
  return Math.sqrt(farthest) + rim;
}

function halfDiagonal(width: number, height: number): number {
  return Math.sqrt(width * width + height * height) / 2;
}
