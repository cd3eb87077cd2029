import type { Path, Shape, Style } from "@cosmic/render";

type Points = Path["points"];

/**
 * Whether two shapes are built alike, without allocating. Alpha and layer do not count.
 * It may say no to shapes that {@link keyOf} finds equal, but never the reverse.
 */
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
    case "path":
      return (
        b.type === "path" &&
        a.closed === b.closed &&
        samePaint(a.style, b.style) &&
        samePoints(a.points, b.points)
      );
    case "sprite":
      return (
        b.type === "sprite" &&
        a.image === b.image &&
        a.style.frame === b.style.frame &&
        a.style.width === b.style.width &&
        a.style.height === b.style.height &&
        a.style.flipX === b.style.flipX
      );
    default:
      return false;
  }
}

function samePaint(a: Style, b: Style): boolean {
  return (
    a === b ||
    (a.stroke === b.stroke && a.fill === b.fill && a.lineWidth === b.lineWidth && a.glow === b.glow)
  );
}

function samePoints(a: Points, b: Points): boolean {
  if (a === b) return true;
  return a.length === b.length && a.every(({ x, y }, at) => x === b[at]?.x && y === b[at].y);
}

/** Text that is equal for shapes that are built alike. */
export function keyOf(shape: Shape): string {
  if (shape.type === "sprite") {
    const { frame, width, height, flipX } = shape.style;
    return JSON.stringify([frame, width, height, flipX, shape.image]);
  }
  if (shape.type === "text") {
    const { fill, glow, size, align, bold } = shape.style;
    return `text|${fill}|${glow}|${size}|${align}|${bold}|${shape.text}`;
  }
  const { stroke, fill, lineWidth, glow } = shape.style;
  const paint = `${shape.type}|${stroke}|${fill}|${lineWidth}|${glow}`;
  switch (shape.type) {
    case "circle":
      return `${paint}|${shape.radius}`;
    case "box":
      return `${paint}|${shape.width}|${shape.height}`;
    case "arc":
      return `${paint}|${shape.radius}|${shape.from}|${shape.to}`;
    case "path":
      return `${paint}|${shape.closed}|${keyOfPoints(shape.points)}`;
  }
}

const pointKeys = new WeakMap<Points, string>();

function keyOfPoints(points: Points): string {
  let key = pointKeys.get(points);
  if (key === undefined) {
    key = points.map(({ x, y }) => `${x},${y}`).join(" ");
    pointKeys.set(points, key);
  }
  return key;
}
