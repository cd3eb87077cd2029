import { type Point, transformPolygon } from "@cosmic/math";
import type { Box } from "../figures/shapes.ts";
import type { Placement } from "../scene/drawing.ts";
import type { AppliedEffect } from "../scene/effect.ts";
import { extentOf } from "../scene/extent.ts";
import type { Mark } from "../scene/scene.ts";
import { cornersOf, type Rectangle, rectangleAround } from "../support/rectangle.ts";

/** Some points after a placement. */
export function placed(points: readonly Point[], placement: Placement): Point[] {
  const { x = 0, y = 0, angle = 0, scale = 1 } = placement;
  const scaled = points.map((point) => ({ x: point.x * scale, y: point.y * scale }));
  return transformPolygon(scaled, { x, y, angle });
}

/** A rectangle of the screen that holds all the paint of some marks, with a unit to spare. */
export function areaOfMarks(marks: readonly Mark[]): Rectangle {
  return rectangleAround(
    marks.flatMap(({ shape, x, y, scale }) => {
      const reach = extentOf(shape) * Math.abs(scale) + 1;
      if (Number.isNaN(x + y + reach)) return [];
      return [
        { x: x - reach, y: y - reach },
        { x: x + reach, y: y + reach },
      ];
    }),
  );
}

/** The rectangle of the screen that a clip or a mask shows nothing outside, if it has one. */
export function windowOf({ effect, stencil }: AppliedEffect): Rectangle | undefined {
  if (effect.type === "mask" && !effect.invert) return areaOfMarks(stencil);
  if (effect.type !== "clip") return undefined;
  return rectangleAround(
    stencil.flatMap((mark) => {
      const { width, height } = mark.shape as Box;
      return placed(cornersOf({ x: -width / 2, y: -height / 2, width, height }), mark);
    }),
  );
}

/** Whether a clip is one upright rectangle, which is then its {@link windowOf}. */
export function isUpright({ effect, stencil }: AppliedEffect): boolean {
  return effect.type === "clip" && stencil.length <= 1 && (stencil[0]?.angle ?? 0) % 90 === 0;
}
