import type { Path, Shape, Sprite, Style, Text } from "@cosmic/render";

// `draw` makes new shapes every frame, so these run for every mark and allocate nothing.

/** A word that shapes which are {@link alike} share. */
export function familyOf(shape: Shape): string {
  if (shape.type === "sprite") return shape.image.url;
  return shape.type === "text" ? shape.text : (shape.style.stroke ?? shape.style.fill ?? "");
}

/** A small whole number that shapes which are {@link alike} share, and few others in a family do. */
export function hashOf(shape: Shape): number {
  if (shape.type === "sprite") {
    const { frame = 0, width = 0, height = 0 } = shape.style;
    return mix(mix(mix(0, frame), width), height);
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

function mix(hash: number, value: number): number {
  return (Math.imul(hash, 31) + value * 65_537) & 0x3fffffff;
}

/** Whether two shapes are built from the same triangles. Alpha and layer do not count. */
export function alike(a: Shape, b: Shape): boolean {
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
      return b.type === "text" && a.text === b.text && sameLettering(a, b);
    case "sprite":
      return b.type === "sprite" && sameImage(a, b) && sameFrame(a, b);
  }
}

function samePaint(a: Style, b: Style): boolean {
  return (
    a.stroke === b.stroke && a.fill === b.fill && a.lineWidth === b.lineWidth && a.glow === b.glow
  );
}

function samePoints({ points: a }: Path, { points: b }: Path): boolean {
  if (a === b) return true;
  return a.length === b.length && a.every(({ x, y }, at) => x === b[at]?.x && y === b[at].y);
}

function sameLettering({ style: a }: Text, { style: b }: Text): boolean {
  return samePaint(a, b) && a.size === b.size && a.align === b.align && a.bold === b.bold;
}

function sameImage({ image: a }: Sprite, { image: b }: Sprite): boolean {
  if (a === b) return true;
  const sameGrid =
    a.width === b.width && a.height === b.height && a.columns === b.columns && a.rows === b.rows;
  return sameGrid && a.url === b.url && a.pixelated === b.pixelated && a.standIn === b.standIn;
}

function sameFrame({ style: a }: Sprite, { style: b }: Sprite): boolean {
  const sameSize = a.width === b.width && a.height === b.height;
  return sameSize && a.frame === b.frame && a.flipX === b.flipX && a.standIn === b.standIn;
}
