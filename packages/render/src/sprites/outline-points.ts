import type { Point } from "@cosmic/math";
import { pathOf } from "../figures/outline.ts";
import type { Figure } from "../figures/shapes.ts";
import { cornersOf } from "../support/rectangle.ts";
import { spriteArea } from "./frames.ts";
import type { Sprite } from "./sprite.ts";

/** Points that enclose a figure or a sprite, without its line width or glow. */
export function pointsRound(shape: Figure | Sprite): readonly Point[] {
  if (shape.type === "sprite") return (shape.quads ?? [spriteArea(shape)]).flatMap(cornersOf);
  if (shape.type !== "circle") return pathOf(shape, 1).points;
  const { radius } = shape;
  return cornersOf({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius });
}
