/** Keeps a value between two limits. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The value a fraction `t` of the way from one number to another. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/**
 * Brings a value into [0, size).
 * @example wrap(-10, 360) // 350
 */
export function wrap(value: number, size: number): number {
  if (value >= 0 && value < size) return value;
  const rest = value % size;
  const wrapped = rest < 0 ? rest + size : rest + 0;
  // A tiny negative rounds up to the size itself.
  return wrapped === size ? 0 : wrapped;
}

/** The shortest signed difference on a loop, from -size / 2 to size / 2. */
export function shortest(difference: number, size: number): number {
  if (2 * Math.abs(difference) <= size) return difference;
  const rest = Math.abs(difference) < size ? difference : difference % size;
  return 2 * rest > size ? rest - size : 2 * rest < -size ? rest + size : rest;
}
