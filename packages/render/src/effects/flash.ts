import { type Drawing, place } from "../scene/drawing.ts";
import type { Effect } from "../scene/effect.ts";
import { areaOfMarks } from "./areas.ts";
import { flood, onLayer } from "./layers.ts";

/**
 * Turns a drawing to one solid colour, and keeps its outline. `amount` goes from 0, which changes
 * nothing and costs nothing, to 1.
 * @example flash(sprite(bat), "white", 1 - this.hurt.progress)
 */
export function flash(drawing: Drawing, color = "#fff", amount = 1): Drawing {
  if (!(amount > 0)) return drawing;
  const share = Math.min(amount, 1);
  const effect: Effect = {
    type: "flash",
    color,
    amount: share,
    paint: (easel, marks, applied) =>
      onLayer(easel, areaOfMarks(marks), (layer) => {
        layer.paint(marks, applied);
        flood(layer.brush, color, "source-atop", share);
      }),
  };
  return { ...place(drawing, {}), effect };
}
