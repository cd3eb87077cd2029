/**
 * The nodes of a `BodyTree`, as parallel lists. Node 0 is the root, and an inner node's first child
 * comes next after it. Where a list has two numbers for a node, they are for x and y.
 */
export class TreeNodes {
  count = 0;
  /** The second child, or 0 for a leaf. */
  readonly seconds: Int32Array;
  /** The parent, or -1. */
  readonly parents: Int32Array;
  /** Where a leaf's items begin and end. */
  readonly ranges: Int32Array;
  /** The lowest slot among its items. */
  readonly oldest: Int32Array;
  /** The box round its items' centres, and the longest reach among them. */
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  readonly reaches: Float64Array;
  /** The axis on which it is split: 0 for x, and 1 for y. */
  readonly axes: Uint8Array;
  /** On that axis, where the first child's bodies end and the second's begin: all a search reads. */
  readonly planes: Float64Array;

  constructor(capacity: number) {
    this.seconds = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.ranges = new Int32Array(2 * capacity);
    this.oldest = new Int32Array(capacity);
    this.lows = new Float64Array(2 * capacity);
    this.highs = new Float64Array(2 * capacity);
    this.reaches = new Float64Array(2 * capacity);
    this.axes = new Uint8Array(capacity);
    this.planes = new Float64Array(2 * capacity);
  }

  add(parent: number): number {
    this.seconds[this.count] = 0;
    this.parents[this.count] = parent;
    return this.count++;
  }

  /** Makes a node the leaf of some items, each of which is x, y, and its reach along x and y. */
  fill(node: number, items: Float64Array, start: number, end: number): void {
    this.ranges[2 * node] = start;
    this.ranges[2 * node + 1] = end;
    for (let axis = 0; axis < 2; axis++) {
      let low = items[4 * start + axis]!;
      let high = low;
      let reach = 0;
      for (let at = 4 * start + axis; at < 4 * end; at += 4) {
        if (items[at]! < low) low = items[at]!;
        if (items[at]! > high) high = items[at]!;
        if (items[at + 2]! > reach) reach = items[at + 2]!;
      }
      this.lows[2 * node + axis] = low;
      this.highs[2 * node + axis] = high;
      this.reaches[2 * node + axis] = reach;
    }
  }

  /** Makes a node the parent of the next one and of a second. */
  join(node: number, second: number, axis: number): void {
    const { lows, highs, reaches, oldest } = this;
    for (let at = 2 * node, other = 2 * second; at < 2 * node + 2; at++, other++) {
      lows[at] = Math.min(lows[at + 2]!, lows[other]!);
      highs[at] = Math.max(highs[at + 2]!, highs[other]!);
      reaches[at] = Math.max(reaches[at + 2]!, reaches[other]!);
    }
    oldest[node] = Math.min(oldest[node + 1]!, oldest[second]!);
    this.seconds[node] = second;
    this.axes[node] = axis;
    this.#placePlanes(node);
  }

  #placePlanes(node: number): void {
    const first = 2 * (node + 1) + this.axes[node]!;
    const second = 2 * this.seconds[node]! + this.axes[node]!;
    this.planes[2 * node] = this.highs[first]! + this.reaches[first]!;
    this.planes[2 * node + 1] = this.lows[second]! - this.reaches[second]!;
  }

  /** Makes a node and those above it hold an item. */
  stretch(from: number, items: Float64Array, place: number): void {
    const { lows, highs, reaches } = this;
    for (let node = from, grew = true; grew && node >= 0; node = this.parents[node]!) {
      if (node !== from) this.#placePlanes(node);
      grew = false;
      for (let axis = 0; axis < 2; axis++) {
        const at = 2 * node + axis;
        const center = items[4 * place + axis]!;
        const reach = items[4 * place + 2 + axis]!;
        if (center >= lows[at]! && center <= highs[at]! && reach <= reaches[at]!) continue;
        if (center < lows[at]!) lows[at] = center;
        if (center > highs[at]!) highs[at] = center;
        if (reach > reaches[at]!) reaches[at] = reach;
        grew = true;
      }
    }
  }

  /** A node's width and height, added. */
  girth(node: number): number {
    const { lows, highs } = this;
    return highs[2 * node]! - lows[2 * node]! + highs[2 * node + 1]! - lows[2 * node + 1]!;
  }
}
