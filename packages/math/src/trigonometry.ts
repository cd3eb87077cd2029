// Math.sin and its kin give different bits on different engines. These kernels use only
// arithmetic, which every engine rounds alike.
import atan from "@stdlib/math-base-special-atan";
import kernelCos from "@stdlib/math-base-special-kernel-cos";
import kernelSin from "@stdlib/math-base-special-kernel-sin";

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Reducing in degrees is exact, so right angles give exactly 0 and ±1. */
function sine(degrees: number, extraQuarters: number): number {
  const turn = degrees % 360;
  const quarters = Math.round(turn / 90);
  const rest = (turn - 90 * quarters) * RADIANS_PER_DEGREE;
  const quadrant = (quarters + extraQuarters) & 3;
  const size = quadrant & 1 ? kernelCos(rest, 0) : kernelSin(rest, 0);
  return quadrant & 2 ? 0 - size : size;
}

/** The sine of an angle in degrees, with the same bits on every engine. */
export function sinDeg(degrees: number): number {
  return sine(degrees, 0);
}

/** The cosine of an angle in degrees, with the same bits on every engine. */
export function cosDeg(degrees: number): number {
  return sine(degrees, 1);
}

/** The direction of (x, y) in degrees, from -180 to 180, with the same bits on every engine. */
export function atan2Deg(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * 90 + 0;
  const angle = atan(y / x) / RADIANS_PER_DEGREE;
  if (x > 0) return angle;
  return y < 0 ? angle - 180 : angle + 180;
}
