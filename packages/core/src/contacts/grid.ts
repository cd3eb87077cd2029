import type { Space } from "@cosmic/math";
import { GRAZING } from "../geometry/collider.ts";
import { Candidates } from "./candidates.ts";
import { Cells } from "./cells.ts";
import type { CircleTest } from "./circle-test.ts";
import type { Poses } from "./poses.ts";
import type { Band } from "./size-bands.ts";
import { SlotStack } from "./slot-stack.ts";

/** Bodies are paired in batches whose candidates fit the processor's nearest cache. */
const BATCH = 512;

/** Circles of like size, in cells that none is wider than. */
export class Grid {
  #members: readonly number[] = [];
  /** The furthest that a body here reaches along each axis, and a little for rounding. */
  #marginX = 0;
  #marginY = 0;
  readonly #cells: Cells;
  readonly #candidates = new Candidates();
  readonly #found = new SlotStack();
  readonly #space: Space;
  readonly #poses: Poses;
  readonly #circleTest: CircleTest;

  constructor(space: Space, poses: Poses, circleTest: CircleTest) {
    this.#space = space;
    this.#poses = poses;
    this.#circleTest = circleTest;
    this.#cells = new Cells(space);
  }

  build({ slots, largest }: Band): void {
    const { width, height } = this.#space;
    this.#members = slots;
    const rounding = (this.#poses.farthest + width + height) * 1e-12;
    // If the bodies' circles blanket the map, they may be floors or walls that are long only one way.
    const mayBeLong = slots.length * largest * largest > width * height;
    this.#marginX = (mayBeLong ? this.#longestReach(0) : largest) + rounding;
    this.#marginY = (mayBeLong ? this.#longestReach(1) : largest) + rounding;
    this.#cells.build(slots, this.#poses.circles, 2 * this.#marginX, 2 * this.#marginY);
  }

  #longestReach(axis: 0 | 1): number {
    let longest = 0;
    for (const slot of this.#members)
      longest = Math.max(longest, this.#poses.reachAlong(slot, axis));
    return longest + GRAZING;
  }

  /** Finds the bodies that touch a slot's circle. */
  collect(slot: number, hits: SlotStack): void {
    const found = this.#found;
    found.count = 0;
    this.#addAround(slot);
    this.#confirm(found, Number.POSITIVE_INFINITY);
    for (let at = 1; at < found.count; at += 2) hits.push(found.slots[at]!);
  }

  /** Lists the two slots of each touching pair here, once. Gives up beyond `most` entries. */
  pairWithin(pairs: SlotStack, most: number): void {
    const members = this.#members;
    this.#cells.wrapEdges();
    for (let from = 0; from < members.length && pairs.count <= most; from += BATCH) {
      const to = Math.min(from + BATCH, members.length);
      this.#candidates.addNeighbours(this.#cells, members, from, to);
      this.#confirm(pairs, most);
    }
  }

  /** The same for each pair of a body here and one in another grid. */
  pairWith(other: Grid, pairs: SlotStack, most: number): void {
    const members = this.#members;
    for (let member = 0; member < members.length && pairs.count <= most; member++) {
      other.#addAround(members[member]!);
      other.#confirm(pairs, most);
    }
  }

  #addAround(slot: number): void {
    const poses = this.#poses;
    const { circles } = poses;
    // A long wall covers far fewer cells than the circle round it.
    const reachX = poses.reachAlong(slot, 0) + this.#marginX;
    const reachY = poses.reachAlong(slot, 1) + this.#marginY;
    const chains = this.#cells.around(circles[3 * slot]!, circles[3 * slot + 1]!, reachX, reachY);
    this.#candidates.addChains(slot, chains);
  }

  /** Stacks up the candidates that touch, until there are more than `most` entries. */
  #confirm(pairs: SlotStack, most: number): void {
    const candidates = this.#candidates;
    const { circles } = this.#poses;
    while (candidates.count > 0 && pairs.count <= most) {
      const first = pairs.count;
      candidates.sift(this.#cells.links, circles, this.#circleTest, pairs);
      this.#circleTest.keepTouching(circles, pairs, first);
    }
    candidates.count = 0;
  }
}
