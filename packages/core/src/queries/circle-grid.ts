import type { Point, Space } from "@cosmic/math";
import { Cells } from "../contacts/cells.ts";
import { SQUARE_TOLERANCE } from "../contacts/circle-test.ts";
import { SlotStack } from "../contacts/slot-stack.ts";
import { shortLength } from "../geometry/collider.ts";
import type { Placements } from "./placements.ts";

/** Cells suit a search whose radius is within this ratio of the one that they were made for. */
const REACH_RATIO = 3;

/**
 * Answers `within` for a crowd of circles that are small beside the radius asked about, as in a
 * flock. It is quicker than a tree for those, and declines the rest.
 */
export class CircleGrid {
  /** x, y and radius, by slot. A radius of NaN marks a slot of another kind. */
  #circles = new Float64Array(0);
  #reach = 0;
  /** The largest radius and the largest coordinate, or NaN if a body is not sound. */
  #largest = 0;
  #farthest = 0;
  readonly #cells: Cells;
  readonly #hits = new SlotStack();
  readonly #space: Space;
  readonly #source: Placements;

  constructor(space: Space, source: Placements) {
    this.#space = space;
    this.#source = source;
    this.#cells = new Cells(space);
  }

  build(members: readonly number[], reach: number): void {
    const slotCount = members[members.length - 1]! + 1;
    if (this.#circles.length < 3 * slotCount) {
      this.#circles = new Float64Array(3 * Math.ceil(1.25 * slotCount));
    }
    this.#circles.fill(Number.NaN);
    this.#reach = reach;
    this.#largest = this.#farthest = 0;
    for (let member = 0; member < members.length; member++) this.#read(members[member]!);
    const least = reach + this.#largest;
    if (this.#isSound()) this.#cells.build(members, this.#circles, least, least);
  }

  #read(slot: number): void {
    const circles = this.#circles;
    const { x, y, radius } = this.#source.circle(slot);
    circles[3 * slot] = x;
    circles[3 * slot + 1] = y;
    circles[3 * slot + 2] = radius;
    if (radius >= 0 && radius <= this.#largest && Math.abs(x) + Math.abs(y) <= this.#farthest)
      return;
    this.#largest = Math.max(this.#largest, radius >= 0 ? radius : Number.NaN);
    this.#farthest = Math.max(this.#farthest, Math.abs(x) + Math.abs(y));
  }

  /** Once this is false it stays so until the next build, and the cells are left as they are. */
  #isSound(): boolean {
    return this.#largest <= this.#reach && this.#farthest < Number.POSITIVE_INFINITY;
  }

  /** Whether a flyer is one of the grid's, and is no longer where the grid has it. */
  hasMoved(slot: number): boolean {
    const circles = this.#circles;
    if (3 * slot >= circles.length || !(circles[3 * slot + 2]! >= 0)) return false;
    const { x, y, radius } = this.#source.circle(slot);
    const isStill =
      x === circles[3 * slot] && y === circles[3 * slot + 1] && radius === circles[3 * slot + 2];
    // An unsound grid answers nothing, so it cannot be wrong.
    return !isStill && this.#isSound();
  }

  /** Follows a body of which `hasMoved` has just been true. */
  follow(slot: number): void {
    const circles = this.#circles;
    this.#read(slot);
    if (this.#isSound()) this.#cells.move(slot, circles);
  }

  /** The slots but `own` with any part within reach of a point, oldest first, unless it declines. */
  within(center: Point, reach: number, own: number): SlotStack | undefined {
    const isLike = reach <= REACH_RATIO * this.#reach && REACH_RATIO * reach >= this.#reach;
    if (!(isLike && this.#isSound() && Number.isFinite(center.x + center.y))) return undefined;
    const hits = this.#hits;
    if (this.#gather(center, reach, own, hits)) this.#confirm(center, reach, hits);
    hits.sortFrom(0);
    return hits;
  }

  /**
   * A rough test, which lets through the closest calls and whatever lies across a seam, and says
   * whether there were any. As in `Candidates`, each value is written and then counted or not, and
   * all the chains are walked in one loop, to avoid branches that a processor cannot predict.
   */
  #gather({ x, y }: Point, reach: number, own: number, hits: SlotStack): boolean {
    const { links } = this.#cells;
    const { width, height, wraps } = this.#space;
    const circles = this.#circles;
    const halfWidth = wraps ? width / 2 : Number.POSITIVE_INFINITY;
    const halfHeight = wraps ? height / 2 : Number.POSITIVE_INFINITY;
    const size = this.#farthest + Math.abs(x) + Math.abs(y) + width + height + reach;
    const span = reach + this.#largest + size * 1e-12;
    const chains = this.#cells.around(x, y, span, span);
    chains.reserve(links.length);
    hits.count = 0;
    hits.reserve(links.length + 1);
    const queue = chains.slots;
    const found = hits.slots;
    const tolerance = SQUARE_TOLERANCE;
    let count = 0;
    let doubts = 0;
    for (let at = 0, end = chains.count; at < end; at++) {
      const slot = queue[at]!;
      const next = links[slot]!;
      queue[end] = next;
      end += +(next >= 0);
      const dx = Math.abs(circles[3 * slot]! - x);
      const dy = Math.abs(circles[3 * slot + 1]! - y);
      const apart = reach + circles[3 * slot + 2]!;
      const square = dx * dx + dy * dy;
      const limit = apart * apart;
      const isClose = +(square <= limit * tolerance) | +(dx > halfWidth) | +(dy > halfHeight);
      doubts |= isClose & +(square * tolerance >= limit);
      found[count] = slot;
      count += isClose & +(slot !== own);
    }
    hits.count = count;
    return doubts > 0;
  }

  #confirm({ x, y }: Point, reach: number, hits: SlotStack): void {
    const circles = this.#circles;
    const { slots, count } = hits;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const dx = circles[3 * slot]! - x;
      const dy = circles[3 * slot + 1]! - y;
      const distance = shortLength(dx, dy, this.#space);
      if (distance <= reach + circles[3 * slot + 2]!) slots[kept++] = slot;
    }
    hits.count = kept;
  }
}
