import { placed, windowOf } from "../effects/areas.ts";
import { polygon } from "../figures/shapes.ts";
import type { Drawing, Group, HotspotOutline, Shape } from "../scene/drawing.ts";
import type { Mark } from "../scene/scene.ts";
import { cornersOf, intersection, type Rectangle, rectangleAround } from "../support/rectangle.ts";
import { blockOf, deferred, sized } from "./bounds.ts";

/**
 * A drawing that stands for a choice: pointing at the rectangle round it gives the choice focus,
 * and a click picks it. Put it inside any `hud`. A shape counts even if its `alpha` is 0.
 * @example hotspot("play", [box(160, 40, { stroke: view.focus === "play" ? "gold" : "gray" }), text("Play")])
 */
export function hotspot(id: string, drawing: Drawing): Group {
  const part = drawing as Shape | Group | undefined;
  // The HUD has coordinates of its own, so the area is measured inside it.
  if (part && part.type === "hud") return { ...part, drawing: hotspot(id, part.drawing) };
  return deferred((layout) => {
    const { drawing: content, ...area } = blockOf(drawing, layout);
    const outline: HotspotOutline = {
      ...polygon(cornersOf(area)),
      locate: (mark, clip) => ({ id, ...shownPart(area, mark, clip) }),
    };
    return { ...sized(content, area), choice: id, hotspot: outline };
  });
}

/** What can be seen on the screen of a rectangle in a mark's own coordinates. */
export function shownPart(area: Rectangle, mark: Mark, clip: Rectangle): Rectangle {
  let shown = intersection(rectangleAround(placed(cornersOf(area), mark)), clip);
  for (let applied = mark.effect; applied; applied = applied.outer) {
    shown = intersection(shown, windowOf(applied) ?? shown);
  }
  return shown;
}
