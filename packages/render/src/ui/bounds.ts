import type { Point } from "@cosmic/math";
import { placed } from "../effects/areas.ts";
import { type Drawing, type Group, place } from "../scene/drawing.ts";
import type { Layout } from "../scene/layout.ts";
import { pointsRound } from "../sprites/outline-points.ts";
import { cornersOf, type Rectangle, rectangleAround } from "../support/rectangle.ts";
import { textBounds } from "../text/pieces.ts";

/** A drawing with its layout done, and the rectangle round it. */
export interface Block extends Rectangle {
  readonly drawing: Drawing;
}

/** A drawing that is made only when a scene is, because it depends on what the host knows. */
export function deferred(layOut: (layout: Layout) => Drawing): Group {
  return { ...place(undefined, {}), layOut };
}

/** Does the layout of all that is in a drawing, and measures it. */
export function blockOf(drawing: Drawing, layout: Layout): Block {
  const done = laidOut(drawing, layout);
  return { ...rectangleAround(pointsOf(done, layout)), drawing: done };
}

/** A drawing that takes up exactly a rectangle, whatever it paints. */
export function sized(drawing: Drawing, bounds: Rectangle): Group {
  return { ...place(drawing, {}), bounds };
}

function laidOut(drawing: Drawing, layout: Layout): Drawing {
  if (!drawing) return undefined;
  if (!("type" in drawing)) return drawing.map((part) => laidOut(part, layout));
  if (!("placement" in drawing)) return drawing;
  // A layout gives only finished blocks.
  if (drawing.layOut) return drawing.layOut(layout);
  return { ...drawing, drawing: laidOut(drawing.drawing, layout) };
}

/** Points that enclose a drawing. */
function pointsOf(drawing: Drawing, layout: Layout): readonly Point[] {
  if (!drawing) return [];
  if (!("type" in drawing)) return drawing.flatMap((part) => pointsOf(part, layout));
  if (drawing.type === "text") return cornersOf(textBounds(drawing, layout.measure));
  if (!("placement" in drawing)) return pointsRound(drawing);
  if (drawing.type === "hud") return [];
  if (drawing.bounds) return cornersOf(drawing.bounds);
  const { effect } = drawing;
  const isCut = effect?.type === "clip" || (effect?.type === "mask" && !effect.invert);
  return placed(pointsOf(isCut ? effect.stencil : drawing.drawing, layout), drawing.placement);
}
