import { type Box, box } from "../figures/shapes.ts";
import { type Drawing, type Group, place } from "../scene/drawing.ts";
import type { Easel } from "../scene/easel.ts";
import type { AppliedEffect } from "../scene/effect.ts";
import { pixelsOf } from "../scene/fit.ts";
import type { Mark } from "../scene/scene.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { isUpright, windowOf } from "./areas.ts";

/**
 * Shows only the part of a drawing that is inside a rectangle. Its hotspots are clipped too.
 * @example clipped(healthBar, { x: 0, y: 0, width: 100 * this.health, height: 10 })
 */
export function clipped(drawing: Drawing, { x, y, width, height }: Rectangle): Group {
  const opening = box(Math.max(width, 0), Math.max(height, 0), { fill: "#fff" });
  const stencil = place(opening, { x: x + width / 2, y: y + height / 2 });
  return { ...place(drawing, {}), effect: { type: "clip", stencil, paint: paintClip } };
}

function paintClip(easel: Easel, marks: readonly Mark[], applied: AppliedEffect): void {
  const { brush } = easel;
  brush.save();
  brush.beginPath();
  if (isUpright(applied)) {
    // Whole pixels keep the edge sharp.
    const { x, y, width, height } = pixelsOf(windowOf(applied) as Rectangle, easel.fit);
    brush.resetTransform();
    brush.rect(x, y, width, height);
  } else {
    for (const mark of applied.stencil) {
      const { width, height } = mark.shape as Box;
      if (easel.moveTo(mark)) brush.rect(-width / 2, -height / 2, width, height);
    }
  }
  brush.clip();
  easel.paint(marks, applied);
  brush.restore();
}
