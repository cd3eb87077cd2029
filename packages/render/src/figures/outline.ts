import type { Point } from "@cosmic/math";
import { type Arc, type Box, type Circle, LINE_WIDTH, type Path } from "./shapes.ts";

/** How far a chord may stray from its curve, in pixels. */
const TOLERANCE = 0.1;
const MOST_CHORDS = 720;

/**
 * A shape's edge as straight lines, for a renderer that has no curves. There are enough of them
 * to look round at `scale` pixels to the unit.
 * @example const { points, closed } = pathOf(circle(10), 2);
 */
export function pathOf(shape: Circle | Box | Path | Arc, scale: number): Path {
  if (shape.type === "path") return shape;
  const { style } = shape;
  if (shape.type === "box") {
    const [x, y] = [shape.width / 2, shape.height / 2];
    const corners = [
      { x: -x, y: -y },
      { x, y: -y },
      { x, y },
      { x: -x, y },
    ];
    return { type: "path", points: corners, closed: true, style };
  }
  const [from, sweep] = shape.type === "arc" ? [shape.from, sweepOf(shape)] : [0, 360];
  const radius = Math.max(shape.radius, 0);
  const outer = radius + (style.lineWidth ?? LINE_WIDTH) / 2 + (style.glow ?? 0);
  const chordsInTurn = Math.min(Math.PI * Math.sqrt((outer * scale) / 2 / TOLERANCE), MOST_CHORDS);
  const chords = Math.ceil((Math.max(chordsInTurn, 8) * sweep) / 360);
  const whole = sweep === 360;
  const points: Point[] = !whole && style.fill ? [{ x: 0, y: 0 }] : [];
  for (let chord = 0; chords > 0 && chord < (whole ? chords : chords + 1); chord++) {
    const angle = (from + (sweep * chord) / chords) * RADIANS;
    points.push({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  }
  return { type: "path", points, closed: whole || Boolean(style.fill), style };
}

/** Radians to the degree. */
export const RADIANS = Math.PI / 180;

/** How many degrees an arc covers, from 0 to 360. */
export function sweepOf({ from, to }: Arc): number {
  return to >= from ? Math.min(to - from, 360) : (((to - from) % 360) + 360) % 360;
}
