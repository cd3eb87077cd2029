import { type Drawing, place } from "../scene/drawing.ts";
import type { BlendMode, Effect } from "../scene/effect.ts";
import { areaOfMarks } from "./areas.ts";
import { onLayer } from "./layers.ts";

/**
 * Mixes a drawing's colours with those beneath it, instead of covering them.
 * @example blended(cloudShadows, "multiply")
 */
export function blended(drawing: Drawing, mode: BlendMode): Drawing {
  if (mode === "normal") return drawing;
  const operation = mode === "add" ? "lighter" : mode;
  const effect: Effect = {
    type: "blend",
    mode,
    paint: (easel, marks, applied) =>
      onLayer(easel, areaOfMarks(marks), (layer) => layer.paint(marks, applied), { operation }),
  };
  return { ...place(drawing, {}), effect };
}
