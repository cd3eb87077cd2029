import { type Space, shortest } from "@cosmic/math";

/** A stack of slots, so that a handler may ask for more contacts while its own are being told. */
export class Hits {
  slots = new Int32Array(16);
  count = 0;

  push(slot: number): void {
    if (this.count === this.slots.length) this.#grow();
    this.slots[this.count++] = slot;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.count);
    larger.set(this.slots);
    this.slots = larger;
  }

  /** Puts those from `first` on in order of age. There are seldom more than two. */
  sortFrom(first: number): void {
    const { slots, count } = this;
    if (count - first > 16) {
      slots.subarray(first, count).sort();
      return;
    }
    for (let next = first + 1; next < count; next++) {
      const slot = slots[next]!;
      let at = next;
      for (; at > first && slots[at - 1]! > slot; at--) slots[at] = slots[at - 1]!;
      slots[at] = slot;
    }
  }
}

/** The one test of whether two circles touch. It agrees with `space.distance` to the last bit. */
export class Gauge {
  // A flat map is a torus with no far side.
  readonly #width: number = Number.POSITIVE_INFINITY;
  readonly #height: number = Number.POSITIVE_INFINITY;

  constructor(space: Space) {
    if (!space.wraps) return;
    this.#width = space.width;
    this.#height = space.height;
  }

  /** Tries each of some slots against one. */
  scan(slots: readonly number[], poses: Float64Array, slot: number, hits: Hits): void {
    const x = poses[3 * slot]!;
    const y = poses[3 * slot + 1]!;
    const radius = poses[3 * slot + 2]!;
    for (let member = 0; member < slots.length; member++) {
      const other = 3 * slots[member]!;
      if (this.within(poses[other]! - x, poses[other + 1]! - y, poses[other + 2]! + radius)) {
        hits.push(slots[member]!);
      }
    }
  }

  within(dx: number, dy: number, reach: number): boolean {
    const flatX = Math.abs(dx);
    const flatY = Math.abs(dy);
    const x = 2 * flatX > this.#width ? Math.abs(shortest(dx, this.#width)) : flatX;
    const y = 2 * flatY > this.#height ? Math.abs(shortest(dy, this.#height)) : flatY;
    // Comparing squares settles all but the closest calls without a root.
    const square = x * x + y * y;
    return square <= reach * reach * 1.000001 && Math.sqrt(square) <= reach;
  }
}
