import type { Space } from "@cosmic/math";
import type { Gauge, Hits } from "./circles.ts";

const CELLS_PER_BODY = 2;
/** How many others a body may share its cell with, on average, before cells are made smaller. */
const CROWDED = 4;
const MOST_REFINEMENTS = 3;

/**
 * Circles of like size, counting-sorted into cells, row by row.
 *
 * The table of cells is itself a torus that tiles the plane, a whole number of times across the
 * map. So the seam needs no special case, a body off the map has a cell, and a crowd in one corner
 * of a huge map gets small cells without a huge table. Far-off bodies may share a cell; the
 * distance test tells them apart.
 */
export class Grid {
  count = 0;
  /** In cell order: each body's slot, and its x, y and radius. */
  slots = new Int32Array(0);
  circles = new Float64Array(0);
  /** Where each cell's bodies begin. */
  #starts = new Int32Array(0);
  #cellOf = new Int32Array(0);
  #columns = 1;
  #rows = 1;
  #scaleX = 0;
  #scaleY = 0;
  /** The largest radius here, and a little for rounding. */
  #margin = 0;
  readonly #space: Space;
  readonly #gauge: Gauge;

  constructor(space: Space, gauge: Gauge) {
    this.#space = space;
    this.#gauge = gauge;
  }

  /** @param poses x, y and radius for every slot of the cast. */
  build(members: readonly number[], poses: Float64Array, largest: number, farthest: number): void {
    const { width, height } = this.#space;
    this.count = members.length;
    this.#margin = largest + (farthest + width + height) * 1e-12;
    const cell = Math.max(Math.sqrt((width * height) / (CELLS_PER_BODY * this.count)), 2 * largest);
    const most = CELLS_PER_BODY * this.count;
    this.#columns = powerOfTwoNear(Math.min(width / cell, most));
    this.#rows = powerOfTwoNear(Math.min(height / cell, most));
    this.#scaleX = this.#columns / width;
    this.#scaleY = this.#rows / height;
    this.#reserve();
    for (let round = 0; ; round++) {
      const crowding = this.#tally(members, poses);
      const room = 1 / (2 * this.#margin * Math.max(this.#scaleX, this.#scaleY));
      const finer = Math.floor(Math.min(Math.sqrt(2 * crowding), room));
      if (crowding < CROWDED || finer < 2 || round === MOST_REFINEMENTS) break;
      this.#scaleX *= finer;
      this.#scaleY *= finer;
    }
    this.#sort(members, poses);
  }

  #reserve(): void {
    const cells = this.#columns * this.#rows + 1;
    if (this.#starts.length !== cells) this.#starts = new Int32Array(cells);
    if (this.slots.length >= this.count) return;
    const capacity = Math.ceil(1.25 * this.count);
    this.slots = new Int32Array(capacity);
    this.#cellOf = new Int32Array(capacity);
    this.circles = new Float64Array(3 * capacity);
  }

  /** Counts each cell's bodies, and says how many others the average body shares one with. */
  #tally(members: readonly number[], poses: Float64Array): number {
    const starts = this.#starts.fill(0);
    const cellOf = this.#cellOf;
    const columns = this.#columns;
    const lastRow = this.#rows - 1;
    const scaleX = this.#scaleX;
    const scaleY = this.#scaleY;
    let pairs = 0;
    for (let member = 0; member < members.length; member++) {
      const at = 3 * members[member]!;
      const column = Math.floor(poses[at]! * scaleX) & (columns - 1);
      const cell = (Math.floor(poses[at + 1]! * scaleY) & lastRow) * columns + column;
      cellOf[member] = cell;
      pairs += starts[cell]!++;
    }
    return (2 * pairs) / members.length;
  }

  #sort(members: readonly number[], poses: Float64Array): void {
    const { slots, circles } = this;
    const starts = this.#starts;
    const cellOf = this.#cellOf;
    for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
    for (let member = 0; member < members.length; member++) {
      const slot = members[member]!;
      const place = --starts[cellOf[member]!]!;
      slots[place] = slot;
      circles[3 * place] = poses[3 * slot]!;
      circles[3 * place + 1] = poses[3 * slot + 1]!;
      circles[3 * place + 2] = poses[3 * slot + 2]!;
    }
  }

  /**
   * Finds the bodies that touch the circle at `source[at]`, leaving out the first `skip` in cell
   * order. The circle comes in an array because fractions passed as arguments are allocated.
   */
  collect(source: Float64Array, at: number, skip: number, hits: Hits): void {
    const { circles } = this;
    const starts = this.#starts;
    const columns = this.#columns;
    const rows = this.#rows;
    const gauge = this.#gauge;
    const x = source[at]!;
    const y = source[at + 1]!;
    const radius = source[at + 2]!;
    const reach = radius + this.#margin;
    const left = Math.floor((x - reach) * this.#scaleX);
    const top = Math.floor((y - reach) * this.#scaleY);
    // No more than one lap of the table, or a body would be found twice.
    const across = Math.min(Math.floor((x + reach) * this.#scaleX) - left + 1, columns) | 0;
    const down = Math.min(Math.floor((y + reach) * this.#scaleY) - top + 1, rows) | 0;
    // Neighbouring cells of a row are one run of bodies, or two if they pass the table's edge.
    for (
      let first = left & (columns - 1), end = first + across;
      end > 0;
      end -= columns, first = 0
    ) {
      const last = Math.min(end, columns);
      for (let row = top & (rows - 1), bottom = row + down; row < bottom; row++) {
        const base = (row & (rows - 1)) * columns;
        const to = starts[base + last]!;
        for (let place = Math.max(starts[base + first]!, skip); place < to; place++) {
          const dx = circles[3 * place]! - x;
          const dy = circles[3 * place + 1]! - y;
          if (gauge.within(dx, dy, circles[3 * place + 2]! + radius)) hits.push(this.slots[place]!);
        }
      }
    }
  }
}

/** A power of two lets a mask do the wrapping. */
function powerOfTwoNear(value: number): number {
  return 1 << (31 - Math.clz32(Math.max(value * Math.SQRT2, 1)));
}
