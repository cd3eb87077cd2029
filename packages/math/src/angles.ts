import { shortest, wrap } from "./numbers.ts";

/** Brings an angle into [0, 360). Angles are degrees: 0 points right and 90 down. */
export function wrapAngle(degrees: number): number {
  return wrap(degrees, 360);
}

/**
 * The shortest turn from one angle to another, from -180 to 180. Positive is clockwise.
 * @example turnBetween(350, 10) // 20
 */
export function turnBetween(from: number, to: number): number {
  return shortest(to - from, 360);
}
