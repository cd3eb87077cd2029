import { type Cells, END } from "./cells.ts";
import { type CircleTest, SQUARE_TOLERANCE } from "./circle-test.ts";
import type { SlotStack } from "./slot-stack.ts";

/**
 * Pairs that may touch: each is one slot, and the first of a cell's chain of others.
 *
 * How many neighbours a body has, and which of them touch it, vary in ways that a processor
 * cannot predict. So the busy loops here avoid branches: they write, then choose how much to keep.
 */
export class Candidates {
  count = 0;
  #ones = new Int32Array(0);
  #others = new Int32Array(0);

  #reserve(more: number): void {
    if (this.count + more <= this.#ones.length) return;
    const [ones, others] = [this.#ones, this.#others];
    this.#ones = new Int32Array(2 * (this.count + more));
    this.#others = new Int32Array(this.#ones.length);
    this.#ones.set(ones);
    this.#others.set(others);
  }

  /** Pairs some members with the rest of their own cell, the next, and the three below: each pair once. */
  addNeighbours(cells: Cells, members: readonly number[], from: number, to: number): void {
    this.#reserve(5 * (to - from));
    const { heads, links, homes } = cells;
    const stride = cells.columns + 2;
    const ones = this.#ones;
    const others = this.#others;
    let { count } = this;
    for (let member = from; member < to; member++) {
      const slot = members[member]!;
      const cell = homes[slot]!;
      count = keep(ones, others, count, slot, links[slot]!);
      count = keep(ones, others, count, slot, heads[(cell + 1) | 0]!);
      count = keep(ones, others, count, slot, heads[(cell + stride - 1) | 0]!);
      count = keep(ones, others, count, slot, heads[(cell + stride) | 0]!);
      count = keep(ones, others, count, slot, heads[(cell + stride + 1) | 0]!);
    }
    this.count = count;
  }

  /** Pairs a slot with each of some chains. */
  addChains(slot: number, chains: SlotStack): void {
    this.#reserve(chains.count);
    for (let at = 0; at < chains.count; at++) {
      this.#ones[this.count] = slot;
      this.#others[this.count++] = chains.slots[at]!;
    }
  }

  /**
   * Tries each pair, and moves it on down its chain. Stacks up both slots of each that is close:
   * a rough test, which lets through the nearest misses and whatever lies across a seam.
   */
  sift(links: Int32Array, circles: Float64Array, test: CircleTest, close: SlotStack): void {
    const halfWidth = test.width / 2;
    const halfHeight = test.height / 2;
    const ones = this.#ones;
    const others = this.#others;
    const { count } = this;
    close.reserve(2 * count);
    const pairs = close.slots;
    let end = close.count;
    let more = 0;
    for (let at = 0; at < count; at++) {
      const one = ones[at]!;
      const other = others[at]!;
      more = keep(ones, others, more, one, links[other]!);
      const first = Math.imul(3, one);
      const second = Math.imul(3, other);
      const dx = Math.abs(circles[second]! - circles[first]!);
      const dy = Math.abs(circles[(second + 1) | 0]! - circles[(first + 1) | 0]!);
      const reach = circles[(second + 2) | 0]! + circles[(first + 2) | 0]!;
      const isClose =
        +(dx * dx + dy * dy <= reach * reach * SQUARE_TOLERANCE) |
        +(dx > halfWidth) |
        +(dy > halfHeight);
      pairs[end] = one;
      pairs[(end + 1) | 0] = other;
      end = (end + (isClose << 1)) | 0;
    }
    close.count = end;
    this.count = more;
  }
}

/** Writes a pair, and counts it unless its chain is empty. */
function keep(
  ones: Int32Array,
  others: Int32Array,
  count: number,
  one: number,
  other: number,
): number {
  ones[count] = one;
  others[count] = other;
  return (count + +(other !== END)) | 0;
}
