import { type CircleTest, SQUARE_TOLERANCE } from "./circle-test.ts";

/** The bodies in neighbouring cells of a row seldom number more than this. */
const SHORT_RUN = 4;

/**
 * Pairs of circles that may touch, by their places in two lists of x, y and radius.
 *
 * How many neighbours a body has, and which of them touch it, vary in ways that a processor
 * cannot predict. So the busy loops here avoid branches: they write, then choose how much to keep.
 */
export class Candidates {
  ones = new Int32Array(0);
  others = new Int32Array(0);
  count = 0;

  /** Pairs one place with each from `from` up to `to`. */
  add(one: number, from: number, to: number): void {
    const { count } = this;
    const length = to - from;
    if (count + length + SHORT_RUN > this.ones.length) this.#grow(length);
    const { ones, others } = this;
    ones[count] = ones[count + 1] = ones[count + 2] = ones[count + 3] = one;
    others[count] = from;
    others[count + 1] = from + 1;
    others[count + 2] = from + 2;
    others[count + 3] = from + 3;
    for (let extra = SHORT_RUN; extra < length; extra++) {
      ones[count + extra] = one;
      others[count + extra] = from + extra;
    }
    this.count = count + length;
  }

  #grow(length: number): void {
    const { ones, others } = this;
    this.ones = new Int32Array(2 * (this.count + length + SHORT_RUN));
    this.others = new Int32Array(this.ones.length);
    this.ones.set(ones);
    this.others.set(others);
  }

  /** Keeps only the pairs that touch. */
  confirm(oneCircles: Float64Array, otherCircles: Float64Array, circleTest: CircleTest): void {
    const { ones, others } = this;
    const close = this.#keepClose(oneCircles, otherCircles, circleTest);
    let kept = 0;
    for (let at = 0; at < close; at++) {
      if (!circleTest.touch(oneCircles, ones[at]!, otherCircles, others[at]!)) continue;
      ones[kept] = ones[at]!;
      others[kept++] = others[at]!;
    }
    this.count = kept;
  }

  /** A rough test, which lets through the nearest misses and whatever lies across a seam. */
  #keepClose(oneCircles: Float64Array, otherCircles: Float64Array, circleTest: CircleTest): number {
    const halfWidth = circleTest.width / 2;
    const halfHeight = circleTest.height / 2;
    const { ones, others, count } = this;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const one = ones[at]!;
      const other = others[at]!;
      const dx = Math.abs(otherCircles[3 * other]! - oneCircles[3 * one]!);
      const dy = Math.abs(otherCircles[3 * other + 1]! - oneCircles[3 * one + 1]!);
      const reach = otherCircles[3 * other + 2]! + oneCircles[3 * one + 2]!;
      ones[kept] = one;
      others[kept] = other;
      kept +=
        +(dx * dx + dy * dy <= reach * reach * SQUARE_TOLERANCE) |
        +(dx > halfWidth) |
        +(dy > halfHeight);
    }
    return kept;
  }
}
