import type { Trapezoid } from "./trapezoid.ts";

/** Overlaps up to this are rounding errors. Ignoring them is what lets a box pass over a seam. */
export const EPSILON = 1e-7;

/** Where the lane that a box travels along one axis passes through a trapezoid. */
export class Crossing {
  /** The coordinate at which the box's leading side first touches it. */
  entry = 0;
  /** The coordinate at which its trailing side leaves it. */
  exit = 0;
  /** How far the surface at `entry` would turn the box aside for each unit onward. */
  drift = 0;
  /** How far onward that surface goes. */
  length = 0;

  /** For a box between two x's, going down (1) or up (-1). False if the lane is clear. */
  findVertical(shape: Trapezoid, left: number, right: number, sign: number): boolean {
    if (right <= shape.left + EPSILON || left >= shape.right - EPSILON) return false;
    const { topSlope, bottomSlope } = shape;
    const from = Math.max(left - shape.left, 0);
    const to = Math.min(right, shape.right) - shape.left;
    const top = shape.top + topSlope * (topSlope < 0 ? to : from);
    const bottom = shape.bottom + bottomSlope * (bottomSlope > 0 ? to : from);
    this.entry = sign > 0 ? top : bottom;
    this.exit = sign > 0 ? bottom : top;
    this.drift = Number.POSITIVE_INFINITY;
    // Positive where the surface comes to meet the box on its right.
    const lean = sign > 0 ? -topSlope : bottomSlope;
    if (lean === 0) return true;
    // A box that reaches past the slope's end meets its tip, squarely.
    if (lean > 0 ? right > shape.right + EPSILON : left < shape.left - EPSILON) return true;
    this.drift = -1 / lean;
    this.length = lean > 0 ? lean * (right - shape.left) : lean * (left - shape.right);
    return true;
  }

  /** For a box between two y's, going right (1) or left (-1). False if the lane is clear. */
  findHorizontal(shape: Trapezoid, top: number, bottom: number, sign: number): boolean {
    const { topSlope, bottomSlope } = shape;
    // Measured from the side that the box meets first, along its way.
    const width = shape.right - shape.left;
    const start = sign > 0 ? 0 : width;
    const aboveFeet = bottom - (shape.top + topSlope * start);
    const belowHead = shape.bottom + bottomSlope * start - top;
    this.entry = 0;
    this.exit = width;
    this.drift = Number.POSITIVE_INFINITY;
    if (!this.#clip(aboveFeet, -topSlope * sign, width, -1)) return false;
    if (!this.#clip(belowHead, bottomSlope * sign, width, 1)) return false;
    if (this.entry >= this.exit) return false;
    const side = sign > 0 ? shape.left : shape.right;
    this.length = width - this.entry;
    this.entry = side + sign * this.entry;
    this.exit = side + sign * this.exit;
    return true;
  }

  /** Keeps the part where an edge reaches into the lane: by `depth` at first, growing by `rate`. */
  #clip(depth: number, rate: number, width: number, aside: number): boolean {
    if (depth <= EPSILON && depth + rate * width <= EPSILON) return false;
    if (rate < 0) this.exit = Math.min(this.exit, -depth / rate);
    if (depth > EPSILON) return true;
    const entry = Math.max(-depth / rate, 0);
    if (entry >= this.entry) {
      this.entry = entry;
      this.drift = aside * rate;
    }
    return true;
  }
}
