import { type Space, wrap } from "@cosmic/math";
import { Candidates } from "./candidates.ts";
import type { CircleTest } from "./circle-test.ts";
import type { Poses } from "./poses.ts";
import type { SlotStack } from "./slot-stack.ts";

const CELLS_PER_BODY = 4;
/** How many others a body may share its cell with, on average, before cells are made smaller. */
const CROWDED = 2;
const MOST_REFINEMENTS = 3;
/** Candidates are confirmed in batches that fit the processor's nearest cache. */
const BATCH = 1024;

/**
 * Circles of like size, counting-sorted into cells, row by row. No circle is wider than a cell,
 * unless the whole map is one.
 *
 * The table of cells is itself a torus that tiles the plane, a whole number of times across the
 * map. So the seam needs no special case, a body off the map has a cell, and a crowd in one corner
 * of a huge map gets small cells without a huge table. Far-off bodies may share a cell; the
 * distance test tells them apart.
 */
export class Grid {
  #count = 0;
  /** In cell order: each body's slot, its cell, and its x, y and radius. */
  #slots = new Int32Array(0);
  #cells = new Int32Array(0);
  #circles = new Float64Array(0);
  /** Where each cell's bodies begin. */
  #starts = new Int32Array(0);
  #unsortedCells = new Int32Array(0);
  #columns = 1;
  #rows = 1;
  #scaleX = 0;
  #scaleY = 0;
  /** The largest radius here, and a little for rounding. */
  #margin = 0;
  readonly #candidates = new Candidates();
  readonly #space: Space;
  readonly #circleTest: CircleTest;

  constructor(space: Space, circleTest: CircleTest) {
    this.#space = space;
    this.#circleTest = circleTest;
  }

  /** @param poses x, y and radius for every slot. */
  build(members: readonly number[], poses: Float64Array, largest: number, farthest: number): void {
    const { width, height } = this.#space;
    const most = CELLS_PER_BODY * members.length;
    this.#count = members.length;
    this.#margin = largest + (farthest + width + height) * 1e-12;
    const cell = Math.max(Math.sqrt((width * height) / most), 2 * this.#margin);
    this.#columns = Math.min(width / cell, most) | 0 || 1;
    this.#rows = Math.min(height / cell, most) | 0 || 1;
    this.#scaleX = this.#columns / width;
    this.#scaleY = this.#rows / height;
    this.#reserve();
    for (let round = 0; ; round++) {
      const crowding = this.#tally(members, poses);
      const room = 1 / (2 * this.#margin * Math.max(this.#scaleX, this.#scaleY));
      const finer = Math.floor(Math.min(Math.sqrt(CELLS_PER_BODY * crowding), room));
      if (crowding < CROWDED || finer < 2 || round === MOST_REFINEMENTS) break;
      this.#scaleX *= finer;
      this.#scaleY *= finer;
    }
    this.#sort(members, poses);
  }

  #reserve(): void {
    const cells = this.#columns * this.#rows + 1;
    if (this.#starts.length < cells) this.#starts = new Int32Array(2 * cells);
    if (this.#slots.length >= this.#count) return;
    const capacity = Math.ceil(1.25 * this.#count);
    this.#slots = new Int32Array(capacity);
    this.#cells = new Int32Array(capacity);
    this.#unsortedCells = new Int32Array(capacity);
    this.#circles = new Float64Array(3 * capacity);
  }

  /** Counts each cell's bodies, and says how many others the average body shares one with. */
  #tally(members: readonly number[], poses: Float64Array): number {
    const columns = this.#columns;
    const rows = this.#rows;
    const scaleX = this.#scaleX;
    const scaleY = this.#scaleY;
    const starts = this.#starts.fill(0, 0, columns * rows + 1);
    const cells = this.#unsortedCells;
    let pairs = 0;
    for (let member = 0; member < members.length; member++) {
      const at = 3 * members[member]!;
      const cell =
        lane(poses[at + 1]! * scaleY, rows) * columns + lane(poses[at]! * scaleX, columns);
      cells[member] = cell;
      pairs += starts[cell]!++;
    }
    return (2 * pairs) / members.length;
  }

  #sort(members: readonly number[], poses: Float64Array): void {
    const slots = this.#slots;
    const cells = this.#cells;
    const circles = this.#circles;
    const starts = this.#starts;
    const unsorted = this.#unsortedCells;
    for (let cell = 0, last = this.#columns * this.#rows, sum = 0; cell <= last; cell++) {
      sum = (sum + starts[cell]!) | 0;
      starts[cell] = sum;
    }
    for (let member = 0; member < members.length; member++) {
      const slot = members[member]!;
      const cell = unsorted[member]!;
      const place = --starts[cell]!;
      slots[place] = slot;
      cells[place] = cell;
      circles[3 * place] = poses[3 * slot]!;
      circles[3 * place + 1] = poses[3 * slot + 1]!;
      circles[3 * place + 2] = poses[3 * slot + 2]!;
    }
  }

  /** Finds the bodies that touch a slot's circle. */
  collect(poses: Poses, slot: number, hits: SlotStack): void {
    const candidates = this.#candidates;
    candidates.count = 0;
    // A long wall covers far fewer cells than the circle round it.
    this.#gatherAround(poses.circles, slot, 0, candidates, poses);
    candidates.confirm(poses.circles, this.#circles, this.#circleTest);
    for (let at = 0; at < candidates.count; at++) hits.push(this.#slots[candidates.others[at]!]!);
  }

  /**
   * Lists the two slots of each touching pair of a body here and one in another grid, or in this
   * one, once. Gives up beyond `most` entries.
   */
  pairWith(other: Grid, pairs: SlotStack, most: number): boolean {
    const candidates = this.#candidates;
    for (let place = 0; place < this.#count && pairs.count <= most; ) {
      candidates.count = 0;
      if (other === this) place = this.#gatherLater(place);
      else other.#gatherAround(this.#circles, place++, 0, candidates);
      candidates.confirm(this.#circles, other.#circles, this.#circleTest);
      for (let at = 0; at < candidates.count; at++) {
        pairs.push(this.#slots[candidates.ones[at]!]!);
        pairs.push(other.#slots[candidates.others[at]!]!);
      }
    }
    return pairs.count <= most;
  }

  /** Pairs a batch of bodies with their later neighbours, and says where the next batch begins. */
  #gatherLater(first: number): number {
    const candidates = this.#candidates;
    const cells = this.#cells;
    const starts = this.#starts;
    const columns = this.#columns;
    const lastRow = (this.#rows - 1) * columns;
    let rowStart = cells[first]! - (cells[first]! % columns);
    let place = first;
    for (; place < this.#count && candidates.count < BATCH; place++) {
      const cell = cells[place]!;
      while (cell >= rowStart + columns) rowStart += columns;
      if (rowStart > 0 && rowStart < lastRow && cell > rowStart && cell < rowStart + columns - 1) {
        // Away from the table's edges, they are in this cell, the next, and the three below.
        candidates.add(place, place + 1, starts[cell + 2]!);
        candidates.add(place, starts[cell + columns - 1]!, starts[cell + columns + 2]!);
      } else {
        this.#gatherAround(this.#circles, place, place + 1, candidates);
      }
    }
    return place;
  }

  /** Pairs one of some circles with all in the cells that it reaches, but for the first `skip`. */
  #gatherAround(
    circles: Float64Array,
    one: number,
    skip: number,
    candidates: Candidates,
    poses?: Poses,
  ): void {
    const columns = this.#columns;
    const rows = this.#rows;
    const x = circles[3 * one]!;
    const y = circles[3 * one + 1]!;
    const reachX = (poses ? poses.reachAlong(one, 0) : circles[3 * one + 2]!) + this.#margin;
    const reachY = (poses ? poses.reachAlong(one, 1) : circles[3 * one + 2]!) + this.#margin;
    const left = Math.floor((x - reachX) * this.#scaleX);
    const top = Math.floor((y - reachY) * this.#scaleY);
    // No more than one lap of the table, or a body would be found twice.
    const across = Math.min((x + reachX) * this.#scaleX - left + 1, columns) | 0;
    const down = Math.min((y + reachY) * this.#scaleY - top + 1, rows) | 0;
    // Neighbouring cells of a row are one run of bodies, or two if they pass the table's edge.
    for (let first = lane(left, columns), end = first + across; end > 0; end -= columns) {
      for (let row = lane(top, rows), bottom = row + down; row < bottom; row++) {
        const base = (row < rows ? row : row - rows) * columns;
        const to = this.#starts[base + Math.min(end, columns)]!;
        if (to > skip) candidates.add(one, Math.max(this.#starts[base + first]!, skip), to);
      }
      first = 0;
    }
  }
}

/** The row or column, of so many, for a coordinate measured in cells. */
function lane(coordinate: number, lanes: number): number {
  return coordinate >= 0 && coordinate < lanes
    ? coordinate | 0
    : wrap(Math.floor(coordinate), lanes) | 0;
}
