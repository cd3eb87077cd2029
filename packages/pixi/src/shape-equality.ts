import type { Point } from "@cosmic/math";
import type { Path, Rectangle, Shape, Sprite, Style, Text } from "@cosmic/render";

// `draw` makes new shapes every frame, so these run for every mark and allocate nothing.

/** A word that shapes with the same mesh share. */
export function bucketOf(shape: Shape): string {
  if (shape.type === "sprite") return shape.image.url;
  if (shape.type === "text") return shape.text;
  const { stroke, fill = "" } = shape.style;
  return stroke ?? (typeof fill === "string" ? fill : fill.type);
}

/** A small whole number that shapes with the same mesh share, and few others in a bucket do. */
export function hashOf(shape: Shape): number {
  if (shape.type === "sprite") {
    if (shape.quads) return numberOf(shape.quads);
    const { frame = 0, width = 0, height = 0, source, tint = "" } = shape.style;
    let hash = mix(mix(mix(mix(mix(0, frame), width), height), source?.x ?? 0), source?.y ?? 0);
    for (let at = 0; at < tint.length; at++) hash = mix(hash, tint.charCodeAt(at));
    return hash;
  }
  const glow = mix(0, shape.style.glow ?? 0);
  if (shape.type === "text") return mix(glow, shape.style.size ?? 0);
  let hash = mix(glow, shape.style.lineWidth ?? 0);
  if (shape.type === "circle") return mix(hash, shape.radius);
  if (shape.type === "box") return mix(mix(hash, shape.width), shape.height);
  if (shape.type === "arc") return mix(mix(mix(hash, shape.radius), shape.from), shape.to);
  for (const { x, y } of shape.points) hash = mix(mix(hash, x), y);
  return hash;
}

const batchNumbers: WeakMap<object, number> = /* @__PURE__ */ new WeakMap();
let batchCount = 0;

/** A batch is known by identity, since comparing its quads would cost as much as building it. */
function numberOf(quads: object): number {
  const number = batchNumbers.get(quads) ?? batchCount++ & 0x3fffffff;
  batchNumbers.set(quads, number);
  return number;
}

function mix(hash: number, value: number): number {
  return (Math.imul(hash, 31) + value * 65_537) & 0x3fffffff;
}

/** Whether two shapes are built from the same triangles. Alpha, layer and blending do not count. */
export function haveSameMesh(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  switch (a.type) {
    case "circle":
      return b.type === "circle" && a.radius === b.radius && samePaint(a.style, b.style);
    case "box":
      return (
        b.type === "box" &&
        a.width === b.width &&
        a.height === b.height &&
        samePaint(a.style, b.style)
      );
    case "arc":
      return (
        b.type === "arc" &&
        a.radius === b.radius &&
        a.from === b.from &&
        a.to === b.to &&
        samePaint(a.style, b.style)
      );
    case "path":
      return (
        b.type === "path" &&
        a.closed === b.closed &&
        samePaint(a.style, b.style) &&
        samePoints(a, b)
      );
    case "text":
      return b.type === "text" && a.text === b.text && sameTextStyle(a, b);
    case "sprite":
      return b.type === "sprite" && a.quads === b.quads && sameImage(a, b) && sameFrame(a, b);
  }
}

function samePaint(a: Style, b: Style): boolean {
  return (
    a.stroke === b.stroke && sameFill(a, b) && a.lineWidth === b.lineWidth && a.glow === b.glow
  );
}

function sameFill({ fill: a }: Style, { fill: b }: Style): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object") return a === b;
  const sameStops =
    a.stops.length === b.stops.length &&
    a.stops.every(({ at, color, alpha }, index) => {
      const other = b.stops[index];
      return at === other?.at && color === other.color && alpha === other.alpha;
    });
  return a.type === b.type && a.angle === b.angle && sameStops;
}

function samePoints({ points: a }: Path, { points: b }: Path): boolean {
  return a.length === b.length && a.every(({ x, y }, at) => x === b[at]?.x && y === b[at].y);
}

function sameTextStyle({ text, style: a }: Text, { style: b }: Text): boolean {
  const { length } = text;
  return (
    samePaint(a, b) &&
    a.font === b.font &&
    a.size === b.size &&
    a.bold === b.bold &&
    a.align === b.align &&
    a.direction === b.direction &&
    a.verticalAlign === b.verticalAlign &&
    a.width === b.width &&
    a.lineHeight === b.lineHeight &&
    Math.floor(Math.min(a.reveal ?? length, length)) ===
      Math.floor(Math.min(b.reveal ?? length, length))
  );
}

function sameImage({ image: a }: Sprite, { image: b }: Sprite): boolean {
  if (a === b) return true;
  const sameGrid =
    a.width === b.width && a.height === b.height && a.columns === b.columns && a.rows === b.rows;
  const sameLook =
    a.pixelated === b.pixelated && a.colorKey === b.colorKey && a.standIn === b.standIn;
  return a.url === b.url && a.frames === b.frames && sameGrid && sameLook;
}

function sameFrame({ style: a }: Sprite, { style: b }: Sprite): boolean {
  return (
    a.frame === b.frame &&
    a.width === b.width &&
    a.height === b.height &&
    a.flipX === b.flipX &&
    a.flipY === b.flipY &&
    a.tint === b.tint &&
    a.standIn === b.standIn &&
    samePoint(a.anchor, b.anchor) &&
    sameRectangle(a.source, b.source)
  );
}

function samePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

function sameRectangle(a: Rectangle | undefined, b: Rectangle | undefined): boolean {
  return samePoint(a, b) && a?.width === b?.width && a?.height === b?.height;
}
