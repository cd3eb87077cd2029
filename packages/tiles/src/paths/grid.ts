import { type Point, shortest, wrap } from "@cosmic/core";

/** What it costs to enter a cell, by its column and row: 1 or more, or Infinity for a wall. */
export type CostAt = (column: number, row: number) => number;

/** The shape of a grid. */
export interface GridShape {
  readonly width: number;
  readonly height: number;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
}

/** The cells that one search may visit. Each is asked for its cost only once. */
export class Grid {
  readonly #shape: GridShape;
  readonly #costAt: CostAt;
  readonly #costs = new Map<number, number>();

  constructor(shape: GridShape, costAt: CostAt) {
    this.#shape = shape;
    this.#costAt = costAt;
  }

  /** One number for a cell, whichever lap of a torus it is given on; or -1 if it is off the grid. */
  keyOf(column: number, row: number): number {
    const { width, height, wrapsX, wrapsY } = this.#shape;
    const x = wrapsX ? wrap(column, width) : column;
    const y = wrapsY ? wrap(row, height) : row;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  cellOf(key: number): Point {
    const { width } = this.#shape;
    return { x: key % width, y: Math.floor(key / width) };
  }

  costOf(key: number): number {
    if (key < 0) return Infinity;
    let cost = this.#costs.get(key);
    if (cost === undefined) {
      const { x, y } = this.cellOf(key);
      cost = this.#costAt(x, y);
      this.#costs.set(key, cost);
    }
    return cost;
  }

  /** From one cell to another, the short way round. */
  offset(from: Point, to: Point): Point {
    const { width, height, wrapsX, wrapsY } = this.#shape;
    return {
      x: wrapsX ? shortest(to.x - from.x, width) : to.x - from.x,
      y: wrapsY ? shortest(to.y - from.y, height) : to.y - from.y,
    };
  }
}
