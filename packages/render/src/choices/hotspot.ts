import { type Point, transformPolygon } from "@cosmic/math";
import { pathOf } from "../figures/outline.ts";
import { polygon } from "../figures/shapes.ts";
import type { Drawing, Group, HotspotOutline, Placement, Shape } from "../scene/drawing.ts";
import type { Scene } from "../scene/scene.ts";
import { spriteArea } from "../sprites/frames.ts";
import { cornersOf, intersection, rectangleAround } from "../support/rectangle.ts";
import { bitmapMeasure } from "../text/glyphs.ts";
import { textBounds } from "../text/layout.ts";
import { fontSizeOf } from "../text/text.ts";

/**
 * A drawing that stands for a choice: pointing at the rectangle round it gives the choice focus,
 * and a click picks it. Put it inside any `hud`. A shape counts even if its `alpha` is 0.
 * @example hotspot("play", [box(160, 40, { stroke: view.focus === "play" ? "gold" : "gray" }), text("Play")])
 */
export function hotspot(id: string, drawing: Drawing): Group {
  const part = drawing as Shape | Group | undefined;
  // The HUD has coordinates of its own, so the area is measured inside it.
  if (part && part.type === "hud") return { ...part, drawing: hotspot(id, part.drawing) };
  const points = cornersOf(rectangleAround(pointsOf(drawing)));
  const locate: HotspotOutline["locate"] = (placement, clip) => ({
    id,
    ...intersection(rectangleAround(placed(points, placement)), clip),
  });
  return { type: "group", drawing, placement: {}, hotspot: { ...polygon(points), locate } };
}

/** The id of the topmost hotspot under a point of the screen. */
export function hotspotAt({ hotspots }: Scene, point: Point): string | undefined {
  return hotspots?.findLast(
    ({ x, y, width, height }) =>
      point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
  )?.id;
}

/** Points that enclose a drawing. */
function pointsOf(drawing: Drawing): readonly Point[] {
  if (!drawing) return [];
  if (!("type" in drawing)) return drawing.flatMap(pointsOf);
  switch (drawing.type) {
    case "hud":
      return [];
    case "group":
      return placed(pointsOf(drawing.drawing), drawing.placement);
    case "sprite":
      return (drawing.quads ?? [spriteArea(drawing)]).flatMap(cornersOf);
    case "text": {
      const { font } = drawing.style;
      if (font?.type !== "bitmapFont") return cornersOf(textBounds(drawing));
      const measure = bitmapMeasure(font, fontSizeOf(drawing.style) / font.size);
      return cornersOf(textBounds(drawing, measure));
    }
    case "circle": {
      const { radius } = drawing;
      return cornersOf({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius });
    }
    default:
      return pathOf(drawing, 1).points;
  }
}

function placed(points: readonly Point[], placement: Placement): Point[] {
  const { x = 0, y = 0, angle = 0, scale = 1 } = placement;
  const scaled = points.map((point) => ({ x: point.x * scale, y: point.y * scale }));
  return transformPolygon(scaled, { x, y, angle });
}
