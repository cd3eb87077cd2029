import { RADIANS, sweepOf } from "../figures/outline.ts";
import type { Arc, Figure } from "../figures/shapes.ts";
import type { Shape } from "../scene/drawing.ts";
import { type Coat, coatsOf } from "../scene/paint-passes.ts";
import { glyphsOf } from "../text/glyphs.ts";
import type { Text } from "../text/text.ts";
import type { Definitions } from "./definitions.ts";
import { defineGradient } from "./gradient-definitions.ts";
import { spriteMarkup } from "./sprite-markup.ts";
import { textMarkup } from "./text-markup.ts";
import { type Attributes, element, short } from "./xml.ts";

/** A file cannot know how large it will be shown, so its halos allow for a sharp screen. */
const LIKELY_ENLARGEMENT = 2;

/** The elements that paint a shape at the origin: one for each pass of paint. */
export function shapeMarkup(
  shape: Shape,
  scale: number,
  opacity: number,
  definitions: Definitions,
): string {
  if (shape.type === "sprite") return spriteMarkup(shape, opacity, definitions);
  if (shape.type === "text" && shape.style.font?.type === "bitmapFont") {
    return spriteMarkup(glyphsOf(shape, shape.style.font), opacity, definitions);
  }
  return coatsOf(shape, scale * LIKELY_ENLARGEMENT)
    .map((pass) => passMarkup(shape, pass, opacity, definitions))
    .join("");
}

function passMarkup(
  shape: Figure | Text,
  pass: Coat,
  opacity: number,
  definitions: Definitions,
): string {
  const { color, gradient, width, alpha } = pass;
  const paint: Attributes = width
    ? { fill: "none", stroke: color, "stroke-width": width }
    : { fill: gradient ? defineGradient(gradient, shape as Figure, definitions) : color };
  if (opacity * alpha < 1) paint.opacity = opacity * alpha;
  switch (shape.type) {
    case "text":
      return textMarkup(shape, pass, paint, definitions);
    case "circle":
      return element("circle", { r: Math.max(shape.radius, 0), ...paint });
    case "arc":
      return element("path", { d: arcPath(shape), ...paint });
    case "path": {
      const points = shape.points.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
      return element(shape.closed ? "polygon" : "polyline", { points, ...paint });
    }
    case "box": {
      const [across, down] = [Math.abs(shape.width), Math.abs(shape.height)];
      if (width && alpha === 1) paint["stroke-linejoin"] = "miter";
      return element("rect", { ...centered(across, down), ...paint });
    }
  }
}

function arcPath(shape: Arc): string {
  const sweep = sweepOf(shape);
  if (sweep === 0) return "";
  const radius = Math.max(shape.radius, 0);
  const at = (share: number): string => {
    const angle = (shape.from + sweep * share) * RADIANS;
    return `${short(radius * Math.cos(angle))} ${short(radius * Math.sin(angle))}`;
  };
  // In thirds, because an SVG arc cannot end where it began.
  const curves = [1, 2, 3].map(
    (third) => `A${short(radius)} ${short(radius)} 0 0 1 ${at(third / 3)}`,
  );
  const end = sweep === 360 ? "Z" : shape.style.fill ? "L0 0Z" : "";
  return `M${at(0)}${curves.join("")}${end}`;
}

function centered(width: number, height: number): Attributes {
  return { x: -width / 2, y: -height / 2, width, height };
}
