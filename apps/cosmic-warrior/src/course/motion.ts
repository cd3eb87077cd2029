import { heading } from "./heading.ts";
import { modulo } from "./python.ts";

/** Moves a point along one of the course's angles, and wraps it, with Python's very bits. */
export function travel(
  point: { x: number; y: number },
  angle: number,
  distance: number,
  map: { readonly width: number; readonly height: number },
): void {
  const { cos, sin } = heading(angle);
  point.x = modulo(point.x + distance * cos, map.width);
  point.y = modulo(point.y - distance * sin, map.height);
}

/** An angle after a counterclockwise turn, from 0 to 359. */
export function turned(angle: number, degrees: number): number {
  return modulo(angle + degrees, 360);
}
