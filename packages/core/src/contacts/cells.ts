import { type Space, wrap } from "@cosmic/math";
import { SlotStack } from "./slot-stack.ts";

/** Marks an empty cell, and the end of a cell's chain of slots. */
export const END = -1;

const CELLS_PER_BODY = 4;
/** How many others a body may share its cell with, on average, before cells are made smaller. */
const CROWDED = 2;
const MOST_REFINEMENTS = 3;

/**
 * A table of cells, each with a linked chain of the slots whose centres are in it.
 *
 * The table is itself a torus that tiles the plane, a whole number of times across the map. So the
 * seam needs no special case, a body off the map has a cell, and a crowd in one corner of a huge
 * map gets small cells without a huge table. Far-off bodies may share a cell; a test of distance
 * tells them apart.
 */
export class Cells {
  /** Each cell's first slot, row by row. There is a spare column at each side, and a spare last row. */
  heads = new Int32Array(0);
  /** By slot: the next slot in its cell. */
  links = new Int32Array(0);
  /** By slot: its cell. */
  homes = new Int32Array(0);
  columns = 1;
  rows = 1;
  /** Cells to a unit of the map. */
  scaleX = 0;
  scaleY = 0;
  /** By slot, plus one so that `END` has a place: how long the chain from it was when built. */
  #lengths = new Int32Array(0);
  readonly #chains = new SlotStack();
  readonly #space: Space;

  constructor(space: Space) {
    this.#space = space;
  }

  /**
   * Sorts slots into cells of at least some width and height, which are larger where bodies are few.
   * @param circles x, y and radius for every slot.
   */
  build(members: readonly number[], circles: Float64Array, leastX: number, leastY: number): void {
    const { width, height } = this.#space;
    const most = CELLS_PER_BODY * members.length;
    const area = (width * height) / most;
    // Cells that must be long can be thin.
    const sizeX = Math.max(Math.min(Math.sqrt(area), area / leastY), leastX);
    const sizeY = Math.max(Math.min(Math.sqrt(area), area / leastX), leastY);
    this.columns = lanesIn(Math.min(width / sizeX, most));
    this.rows = lanesIn(Math.min(height / sizeY, most));
    this.scaleX = this.columns / width;
    this.scaleY = this.rows / height;
    this.#reserve(circles.length / 3);
    for (let round = 0; ; round++) {
      const crowding = this.#fill(members, circles);
      const room = 1 / Math.max(leastX * this.scaleX, leastY * this.scaleY);
      const finer = Math.floor(Math.min(Math.sqrt(CELLS_PER_BODY * crowding), room));
      if (crowding < CROWDED || finer < 2 || round === MOST_REFINEMENTS) return;
      this.scaleX *= finer;
      this.scaleY *= finer;
    }
  }

  #reserve(slotCount: number): void {
    const cells = (this.columns + 2) * (this.rows + 1);
    if (this.heads.length < cells) this.heads = new Int32Array(2 * cells);
    if (this.links.length >= slotCount) return;
    this.links = new Int32Array(slotCount);
    this.homes = new Int32Array(slotCount);
    this.#lengths = new Int32Array(slotCount + 1);
  }

  /** Links each cell's bodies, and says how many others the average body shares one with. */
  #fill(members: readonly number[], circles: Float64Array): number {
    const { columns, rows, scaleX, scaleY, links, homes } = this;
    const heads = this.heads.fill(END, 0, (columns + 2) * (rows + 1));
    const lengths = this.#lengths;
    let pairs = 0;
    for (let member = 0; member < members.length; member++) {
      const slot = members[member]!;
      const cell = cellAt(
        circles[3 * slot]! * scaleX,
        circles[3 * slot + 1]! * scaleY,
        columns,
        rows,
      );
      const next = heads[cell]!;
      heads[cell] = slot;
      links[slot] = next;
      homes[slot] = cell;
      const length = lengths[next + 1]!;
      lengths[slot + 1] = length + 1;
      pairs += length;
    }
    return (2 * pairs) / members.length;
  }

  /** Moves a slot to the cell that its circle is now in. */
  move(slot: number, circles: Float64Array): void {
    const { heads, links, homes, columns, rows, scaleX, scaleY } = this;
    const from = homes[slot]!;
    const to = cellAt(circles[3 * slot]! * scaleX, circles[3 * slot + 1]! * scaleY, columns, rows);
    if (to === from) return;
    let before = heads[from]!;
    if (before === slot) {
      heads[from] = links[slot]!;
    } else {
      while (links[before] !== slot) before = links[before]!;
      links[before] = links[slot]!;
    }
    links[slot] = heads[to]!;
    heads[to] = slot;
    homes[slot] = to;
  }

  /** The first slot of each occupied cell within reach of a point. It is good until the next call. */
  around(x: number, y: number, reachX: number, reachY: number): SlotStack {
    const { heads, columns, rows, scaleX, scaleY } = this;
    const left = Math.floor((x - reachX) * scaleX);
    const top = Math.floor((y - reachY) * scaleY);
    // No more than one lap of the table, or a body would be found twice.
    const across = Math.min((x + reachX) * scaleX - left + 1, columns) | 0;
    const down = Math.min((y + reachY) * scaleY - top + 1, rows) | 0;
    const first = lane(left, columns);
    const chains = this.#chains;
    chains.count = 0;
    chains.reserve(across * down);
    const { slots } = chains;
    let count = 0;
    for (let row = lane(top, rows), bottom = row + down; row < bottom; row++) {
      const base = (row < rows ? row : row - rows) * (columns + 2) + 1;
      for (let column = first; column < first + across; column++) {
        const head = heads[base + (column < columns ? column : column - columns)]!;
        slots[count] = head;
        count += +(head !== END);
      }
    }
    chains.count = count;
    return chains;
  }

  /** Fills the spare cells from the far side, so that every cell has neighbours at fixed offsets. */
  wrapEdges(): void {
    const { heads, columns, rows } = this;
    const stride = columns + 2;
    for (let first = 0; columns > 1 && first < rows * stride; first += stride) {
      heads[first] = heads[first + columns]!;
      heads[first + columns + 1] = heads[first + 1]!;
    }
    if (rows > 1) heads.copyWithin(rows * stride, 0, stride);
  }
}

/** Two lanes would each be the other's neighbour on both sides, and pairs would be found twice. */
function lanesIn(cells: number): number {
  return cells >= 3 ? cells | 0 : 1;
}

function cellAt(x: number, y: number, columns: number, rows: number): number {
  return lane(y, rows) * (columns + 2) + lane(x, columns) + 1;
}

/** The row or column, of so many, for a coordinate measured in cells. */
function lane(coordinate: number, lanes: number): number {
  return coordinate >= 0 && coordinate < lanes
    ? coordinate | 0
    : wrap(Math.floor(coordinate), lanes) | 0;
}
