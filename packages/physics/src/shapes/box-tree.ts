import { withRoom } from "../arrays.ts";

/** An upright box. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The numbers of one box in a list. */
export enum Box {
  Left,
  Top,
  Right,
  Bottom,
  Size,
}

/** A tree is built again when its boxes have grown this much looser than they were. */
const LOOSEST = 1.15;

/**
 * A bounding volume hierarchy. Its nodes are listed depth first, and each knows where its subtree
 * ends, so a search needs no stack. What a search finds does not depend on the tree's form, though
 * the order does.
 */
export class BoxTree {
  /** The items that the latest search found. */
  found = new Int32Array(16);
  /** How many nodes there are. */
  size = 0;
  boxes = new Float64Array(0);
  /** Each leaf's item. */
  items = new Int32Array(0);
  /** The node after each node's subtree. For a leaf, that is the next. */
  ends = new Int32Array(0);
  /** Each leaf's place in the list of items. */
  #places = new Int32Array(0);
  #order = new Int32Array(0);
  #centers = new Float64Array(0);
  #builtGirth = 0;

  /** Holds the first `count` items of a list. Each is the index of one of `boxes`. */
  update(boxes: Float64Array, items: Int32Array, count: number): void {
    // Things move little in a step, so the last form is tried first.
    if (this.size === 2 * count - 1 && this.#fit(boxes, items) <= this.#builtGirth * LOOSEST)
      return;
    this.size = 0;
    if (count === 0) return;
    this.boxes = withRoom(this.boxes, 2 * count * Box.Size);
    this.items = withRoom(this.items, 2 * count);
    this.ends = withRoom(this.ends, 2 * count);
    this.#places = withRoom(this.#places, 2 * count);
    this.#order = withRoom(this.#order, count);
    this.#centers = withRoom(this.#centers, 2 * count);
    for (let place = 0; place < count; place++) {
      const at = items[place]! * Box.Size;
      this.#order[place] = place;
      this.#centers[2 * place] = boxes[at + Box.Left]! + boxes[at + Box.Right]!;
      this.#centers[2 * place + 1] = boxes[at + Box.Top]! + boxes[at + Box.Bottom]!;
    }
    this.#build(0, count);
    this.#builtGirth = this.#fit(boxes, items);
  }

  #build(start: number, end: number): void {
    const node = this.size++;
    if (end - start === 1) {
      this.#places[node] = this.#order[start]!;
    } else {
      const middle = this.#split(start, end);
      this.#build(start, middle);
      this.#build(middle, end);
    }
    this.ends[node] = this.size;
  }

  /** Parts some items at their mean, along the axis on which they are more spread out. */
  #split(start: number, end: number): number {
    const order = this.#order;
    const centers = this.#centers;
    const count = end - start;
    let sumX = 0;
    let sumY = 0;
    let squares = 0;
    for (let at = start; at < end; at++) {
      const x = centers[2 * order[at]!]!;
      const y = centers[2 * order[at]! + 1]!;
      sumX += x;
      sumY += y;
      squares += x * x - y * y;
    }
    const axis = squares * count > sumX * sumX - sumY * sumY ? 0 : 1;
    const mean = (axis === 0 ? sumX : sumY) / count;
    let middle = start;
    for (let at = start; at < end; at++) {
      const place = order[at]!;
      if (centers[2 * place + axis]! >= mean) continue;
      order[at] = order[middle]!;
      order[middle++] = place;
    }
    return middle === start || middle === end ? (start + end) >> 1 : middle;
  }

  /** Fits every node round what it holds, and gives the sum of the branches' widths and heights. */
  #fit(from: Float64Array, list: Int32Array): number {
    const { boxes, ends, items } = this;
    const places = this.#places;
    let girth = 0;
    for (let node = this.size - 1; node >= 0; node--) {
      const at = node * Box.Size;
      if (ends[node] === node + 1) {
        const item = list[places[node]!]!;
        items[node] = item;
        for (let side = 0; side < Box.Size; side++)
          boxes[at + side] = from[item * Box.Size + side]!;
        continue;
      }
      const one = at + Box.Size;
      const other = ends[node + 1]! * Box.Size;
      const left = Math.min(boxes[one + Box.Left]!, boxes[other + Box.Left]!);
      const top = Math.min(boxes[one + Box.Top]!, boxes[other + Box.Top]!);
      const right = Math.max(boxes[one + Box.Right]!, boxes[other + Box.Right]!);
      const bottom = Math.max(boxes[one + Box.Bottom]!, boxes[other + Box.Bottom]!);
      boxes[at + Box.Left] = left;
      boxes[at + Box.Top] = top;
      boxes[at + Box.Right] = right;
      boxes[at + Box.Bottom] = bottom;
      girth += right - left + bottom - top;
    }
    return girth;
  }

  /** Lists in `found` the items that meet a box, from one node on, and says how many there are. */
  search({ left, top, right, bottom }: Bounds, from = 0): number {
    const { boxes, ends, items, size } = this;
    let count = 0;
    for (let node = from; node < size; ) {
      const at = node * Box.Size;
      // One branch for the four tests, since the CPU cannot guess any of them.
      const misses =
        +(boxes[at + Box.Left]! > right) |
        +(boxes[at + Box.Right]! < left) |
        +(boxes[at + Box.Top]! > bottom) |
        +(boxes[at + Box.Bottom]! < top);
      if (misses) {
        node = ends[node]!;
        continue;
      }
      if (ends[node] === node + 1) {
        if (count === this.found.length) this.found = withRoom(this.found, count + 1);
        this.found[count++] = items[node]!;
      }
      node++;
    }
    return count;
  }
}

export function readBox(boxes: Float64Array, index: number, into: Bounds): Bounds {
  const at = index * Box.Size;
  into.left = boxes[at + Box.Left]!;
  into.top = boxes[at + Box.Top]!;
  into.right = boxes[at + Box.Right]!;
  into.bottom = boxes[at + Box.Bottom]!;
  return into;
}

export function emptyBounds(): Bounds {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}
