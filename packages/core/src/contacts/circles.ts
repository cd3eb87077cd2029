import { type Space, shortest } from "@cosmic/math";

/** A stack of slots, so that a handler may ask for more contacts while its own are being told. */
export class Hits {
  readonly slots: number[] = [];
  count = 0;

  push(slot: number): void {
    this.slots[this.count++] = slot;
  }

  /** Puts those from `first` on in order of age. There are seldom more than two. */
  sortFrom(first: number): void {
    const { slots, count } = this;
    if (count - first > 16) {
      const sorted = Int32Array.from(slots.slice(first, count)).sort();
      for (let at = first; at < count; at++) slots[at] = sorted[at - first]!;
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
  readonly #width: number;
  readonly #height: number;

  constructor(space: Space) {
    // A flat map is a torus with no far side.
    this.#width = space.wraps ? space.width : Number.POSITIVE_INFINITY;
    this.#height = space.wraps ? space.height : Number.POSITIVE_INFINITY;
  }

  acrossX(difference: number): number {
    return shortest(difference, this.#width);
  }

  acrossY(difference: number): number {
    return shortest(difference, this.#height);
  }

  within(dx: number, dy: number, reach: number): boolean {
    const x = this.acrossX(dx);
    const y = this.acrossY(dy);
    const square = x * x + y * y;
    // Comparing squares settles all but the closest calls without a root.
    return square <= reach * reach * 1.000001 && Math.sqrt(square) <= reach;
  }
}
