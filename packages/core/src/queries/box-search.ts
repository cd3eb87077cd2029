import { type Point, wrap } from "@cosmic/math";
import type { SlotStack } from "../contacts/slot-stack.ts";
import type { BodyTree } from "./body-tree.ts";

/** Finds the bodies in a tree that may touch a box, or a line through one. */
export class BoxSearch {
  readonly #tree: BodyTree;
  /** The nodes still to visit. There are never more than the tree is deep. */
  readonly #waiting = new Int32Array(128);
  /** The box's centre and half its size, as an item is laid out, and then the margin for error. */
  readonly #box = new Float64Array(5);
  #line: Point | undefined;

  constructor(tree: BodyTree) {
    this.#tree = tree;
  }

  /**
   * Stacks up slots in any order, and on a torus perhaps more than once.
   * @param line If given, only bodies near the line through the centre in this direction count.
   */
  collect(center: Point, halfX: number, halfY: number, hits: SlotStack, line?: Point): void {
    const tree = this.#tree;
    const box = this.#box;
    const { width, height, wraps } = tree.space;
    const margin = tree.tolerance(Math.abs(center.x) + Math.abs(center.y) + halfX + halfY);
    const x = wraps ? wrap(center.x, width) : center.x;
    const y = wraps ? wrap(center.y, height) : center.y;
    box[2] = halfX + margin;
    box[3] = halfY + margin;
    box[4] = margin;
    this.#line = line;
    // A body may touch across a seam if the box comes within the longest reach of it.
    const acrossX = wraps ? box[2] + tree.nodes.reaches[0]! : -Infinity;
    const acrossY = wraps ? box[3] + tree.nodes.reaches[1]! : -Infinity;
    for (let row = y + acrossY >= height ? -1 : 0; row <= (y <= acrossY ? 1 : 0); row++) {
      for (let lap = x + acrossX >= width ? -1 : 0; lap <= (x <= acrossX ? 1 : 0); lap++) {
        box[0] = x + lap * width;
        box[1] = y + row * height;
        this.#descend(hits);
        this.#scan(tree.strayStart, tree.strayEnd, hits);
      }
    }
  }

  #descend(hits: SlotStack): void {
    const { seconds, axes, planes, ranges } = this.#tree.nodes;
    const waiting = this.#waiting;
    const box = this.#box;
    const line = this.#line;
    for (let node = 0, count = 0; ; ) {
      const second = seconds[node]!;
      if (line && this.#isNodeOffLine(node, line)) {
        // No body under this node can be near the line.
      } else if (second === 0) {
        this.#scan(ranges[2 * node]!, ranges[2 * node + 1]!, hits);
      } else {
        const axis = axes[node]!;
        waiting[count] = second;
        count += +(box[axis]! + box[2 + axis]! >= planes[2 * node + 1]!);
        if (box[axis]! - box[2 + axis]! <= planes[2 * node]!) {
          node++;
          continue;
        }
      }
      if (count === 0) return;
      node = waiting[--count]!;
    }
  }

  #scan(start: number, end: number, hits: SlotStack): void {
    hits.reserve(end - start);
    const { items, slots } = this.#tree;
    const box = this.#box;
    const x = box[0]!;
    const y = box[1]!;
    const halfX = box[2]!;
    const halfY = box[3]!;
    const found = hits.slots;
    const first = hits.count;
    let count = first;
    for (let place = start; place < end; place++) {
      const at = place << 2;
      const gapX = Math.abs(items[at]! - x) - items[at + 2]!;
      const gapY = Math.abs(items[at + 1]! - y) - items[at + 3]!;
      // Each slot is written and then counted or not, which avoids an unpredictable branch.
      found[count] = place;
      count = (count + (+(gapX <= halfX) & +(gapY <= halfY))) | 0;
    }
    hits.count = first;
    for (let at = first; at < count; at++) {
      const place = found[at]!;
      if (!this.#line || !this.#isItemOffLine(place, this.#line))
        found[hits.count++] = slots[place]!;
    }
  }

  #isItemOffLine(place: number, line: Point): boolean {
    const { items } = this.#tree;
    const box = this.#box;
    return isOffLine(
      items[4 * place]! - box[0]!,
      items[4 * place + 1]! - box[1]!,
      items[4 * place + 2]! + box[4]!,
      items[4 * place + 3]! + box[4]!,
      line,
    );
  }

  #isNodeOffLine(node: number, line: Point): boolean {
    const { lows, highs, reaches } = this.#tree.nodes;
    const box = this.#box;
    const halfX = (highs[2 * node]! - lows[2 * node]!) / 2;
    const halfY = (highs[2 * node + 1]! - lows[2 * node + 1]!) / 2;
    // Halving a very wide box loses digits, so its margin grows with it.
    const margin = box[4]! + (halfX + halfY) * 1e-12;
    return isOffLine(
      lows[2 * node]! + halfX - box[0]!,
      lows[2 * node + 1]! + halfY - box[1]!,
      halfX + reaches[2 * node]! + margin,
      halfY + reaches[2 * node + 1]! + margin,
      line,
    );
  }
}

/** Whether a box lies wholly to one side of a line through the origin. */
function isOffLine(x: number, y: number, halfX: number, halfY: number, line: Point): boolean {
  return Math.abs(x * line.y - y * line.x) > halfX * Math.abs(line.y) + halfY * Math.abs(line.x);
}
