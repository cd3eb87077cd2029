import { type Coat, coatsOf } from "../coats.ts";
import type { Shape } from "../drawing.ts";
import { frameOf } from "../frames.ts";
import { BASELINE } from "../lettering.ts";
import { RADIANS, sweepOf } from "../outline.ts";
import type { Arc, Text } from "../shapes.ts";
import type { Sprite } from "../sprites.ts";
import type { Sheets } from "./sheets.ts";
import { type Attributes, element, escapeXml, short } from "./xml.ts";

/** A file cannot know how large it will be shown, so its halos allow for a sharp screen. */
const LIKELY_ENLARGEMENT = 2;
const ANCHORS = { left: "start", center: "middle", right: "end" };

/** The elements that paint a shape at the origin: one for each coat. */
export function shapeMarkup(shape: Shape, scale: number, opacity: number, sheets: Sheets): string {
  if (shape.type === "sprite") return spriteMarkup(shape, opacity, sheets.use(shape.image));
  return coatsOf(shape, scale * LIKELY_ENLARGEMENT)
    .map((coat) => coatMarkup(shape, coat, opacity))
    .join("");
}

function coatMarkup(shape: Exclude<Shape, Sprite>, coat: Coat, opacity: number): string {
  const { color, width, alpha } = coat;
  const paint: Attributes = width
    ? { fill: "none", stroke: color, "stroke-width": width }
    : { fill: color };
  if (opacity * alpha < 1) paint.opacity = opacity * alpha;
  switch (shape.type) {
    case "text":
      return textMarkup(shape, paint);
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

function textMarkup({ text, style }: Text, paint: Attributes): string {
  const { size = 16, align = "center", bold } = style;
  const lettering = {
    y: size * BASELINE,
    "font-size": size,
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": ANCHORS[align],
    "xml:space": "preserve",
  };
  return element("text", { ...lettering, ...paint }, escapeXml(text));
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

function spriteMarkup(shape: Sprite, opacity: number, sheet: string): string {
  const frame = frameOf(shape);
  const { width = frame.width, height = frame.height, flipX } = shape.style;
  const viewBox = [frame.x, frame.y, frame.width, frame.height].map(short).join(" ");
  const viewport = { ...centered(width, height), viewBox, preserveAspectRatio: "none" };
  const look = {
    transform: flipX ? "scale(-1 1)" : undefined,
    opacity: opacity < 1 ? opacity : undefined,
  };
  return element("g", look, element("svg", viewport, sheet));
}

function centered(width: number, height: number): Attributes {
  return { x: -width / 2, y: -height / 2, width, height };
}
