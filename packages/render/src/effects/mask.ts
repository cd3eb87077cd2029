import { type Drawing, type Group, place } from "../scene/drawing.ts";
import type { Easel } from "../scene/easel.ts";
import type { AppliedEffect } from "../scene/effect.ts";
import type { Mark } from "../scene/scene.ts";
import { intersection } from "../support/rectangle.ts";
import { areaOfMarks, windowOf } from "./areas.ts";
import { onLayer } from "./layers.ts";

/** See {@link masked}. */
export interface MaskOptions {
  /** Shows the drawing where the mask has no paint, so that the mask cuts a hole. */
  readonly invert?: boolean;
}

/**
 * Shows a drawing only where another has paint. The mask's opacity counts, and its colour does not.
 * @example masked(portrait, circle(32, { fill: "white" }))
 */
export function masked(drawing: Drawing, mask: Drawing, options: MaskOptions = {}): Group {
  const { invert = false } = options;
  return {
    ...place(drawing, {}),
    effect: { type: "mask", stencil: mask, invert, paint: paintMask },
  };
}

function paintMask(easel: Easel, marks: readonly Mark[], applied: AppliedEffect): void {
  const opening = windowOf(applied);
  const area = opening ? intersection(areaOfMarks(marks), opening) : areaOfMarks(marks);
  onLayer(easel, area, (layer) => {
    layer.paint(marks, applied);
    const operation = opening ? "destination-in" : "destination-out";
    onLayer(layer, area, (stencil) => stencil.paint(applied.stencil), { operation });
  });
}
