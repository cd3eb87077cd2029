import { type Space, shortest } from "@cosmic/math";
import type { SlotStack } from "./slot-stack.ts";

/** Multiplies a squared distance, so that comparing squares never misses a contact by rounding. */
export const SQUARE_TOLERANCE = 1.000001;

/** The one test of whether two circles touch. It agrees with `space.distance` to the last bit. */
export class CircleTest {
  // A flat map is treated as a torus of infinite size.
  readonly width: number = Number.POSITIVE_INFINITY;
  readonly height: number = Number.POSITIVE_INFINITY;

  constructor(space: Space) {
    if (!space.wraps) return;
    this.width = space.width;
    this.height = space.height;
  }

  /** Finds which of some slots' circles touch one slot's. */
  scan(slots: readonly number[], poses: Float64Array, slot: number, hits: SlotStack): void {
    const x = poses[3 * slot]!;
    const radius = poses[3 * slot + 2]!;
    const halfWidth = this.width / 2;
    for (let member = 0; member < slots.length; member++) {
      const other = slots[member]!;
      // Most are ruled out by x alone.
      const apart = Math.abs(poses[3 * other]! - x);
      if (apart > (poses[3 * other + 2]! + radius) * SQUARE_TOLERANCE && apart <= halfWidth)
        continue;
      if (this.#touch(poses, slot, other)) hits.push(other);
    }
  }

  /** Of the pairs of slots from `first` on, keeps those whose circles touch. */
  keepTouching(poses: Float64Array, pairs: SlotStack, first: number): void {
    const { slots, count } = pairs;
    let kept = first;
    for (let at = first; at < count; at += 2) {
      if (!this.#touch(poses, slots[at]!, slots[at + 1]!)) continue;
      slots[kept++] = slots[at]!;
      slots[kept++] = slots[at + 1]!;
    }
    pairs.count = kept;
  }

  /** Each circle is given by its slot in a list of x, y and radius: fractions would be boxed. */
  #touch(poses: Float64Array, one: number, other: number): boolean {
    const flatX = Math.abs(poses[3 * other]! - poses[3 * one]!);
    const flatY = Math.abs(poses[3 * other + 1]! - poses[3 * one + 1]!);
    const reach = poses[3 * other + 2]! + poses[3 * one + 2]!;
    const x = 2 * flatX > this.width ? Math.abs(shortest(flatX, this.width)) : flatX;
    const y = 2 * flatY > this.height ? Math.abs(shortest(flatY, this.height)) : flatY;
    // Comparing squares settles all but the closest calls without a root.
    const square = x * x + y * y;
    return square <= reach * reach * SQUARE_TOLERANCE && Math.sqrt(square) <= reach;
  }
}
