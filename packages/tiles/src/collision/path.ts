import { type Point, type Space, shortest, wrap } from "@cosmic/core";
import TinyQueue from "tinyqueue";
import type { MapData } from "../map/map-data.ts";

/** What it costs to enter a cell, by its column and row: 1 or more, or Infinity for a wall. */
type CostAt = (column: number, row: number) => number;

interface Visit {
  readonly column: number;
  readonly row: number;
  readonly spent: number;
  readonly remaining: number;
  readonly order: number;
  readonly previous: Visit | undefined;
}

const STRAIGHT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const DIAGONAL = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** No two visits compare equal, so the path does not depend on how the queue breaks ties. */
function compare(a: Visit, b: Visit): number {
  const lead = a.spent + a.remaining - (b.spent + b.remaining);
  return lead || a.remaining - b.remaining || a.order - b.order;
}

export interface PathSearch {
  readonly map: MapData;
  readonly space: Space;
  readonly diagonals: boolean;
  readonly costAt: CostAt;
}

/** A* between two cells, given as columns and rows. The path leaves out the first. */
export function searchPath(search: PathSearch, start: Point, goal: Point): Point[] | undefined {
  const { map, space, diagonals } = search;
  const { width, height } = map;
  const wrapsX = space.wraps && space.width === map.pixelWidth;
  const wrapsY = space.wraps && space.height === map.pixelHeight;
  const costs = new Map<number, number>();
  const leastSpent = new Map<number, number>();
  const queue = new TinyQueue<Visit>([], compare);
  let order = 0;

  function costAt(column: number, row: number): number {
    if (!(column >= 0 && row >= 0 && column < width && row < height)) return Infinity;
    const cost = costs.get(row * width + column) ?? search.costAt(column, row);
    costs.set(row * width + column, cost);
    return cost;
  }

  function reach(column: number, row: number, spent: number, previous?: Visit): void {
    if (spent >= (leastSpent.get(row * width + column) ?? Infinity)) return;
    leastSpent.set(row * width + column, spent);
    const across = Math.abs(wrapsX ? shortest(goal.x - column, width) : goal.x - column);
    const down = Math.abs(wrapsY ? shortest(goal.y - row, height) : goal.y - row);
    const remaining =
      across + down - (diagonals ? (2 - DIAGONAL_STEP) * Math.min(across, down) : 0);
    queue.push({ column, row, spent, remaining, order: order++, previous });
  }

  const isOnMap = start.x >= 0 && start.y >= 0 && start.x < width && start.y < height;
  if (!isOnMap || costAt(goal.x, goal.y) === Infinity) return undefined;
  const moves = diagonals ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  reach(start.x, start.y, 0);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (visit.remaining === 0) return trace(visit);
    if (visit.spent !== leastSpent.get(visit.row * width + visit.column)) continue;
    for (const [dx, dy] of moves) {
      const column = wrapsX ? wrap(visit.column + dx, width) : visit.column + dx;
      const row = wrapsY ? wrap(visit.row + dy, height) : visit.row + dy;
      const isDiagonal = dx !== 0 && dy !== 0;
      const cutsCorner =
        isDiagonal && costAt(column, visit.row) + costAt(visit.column, row) === Infinity;
      if (cutsCorner) continue;
      const cost = costAt(column, row) * (isDiagonal ? DIAGONAL_STEP : 1);
      reach(column, row, visit.spent + cost, visit);
    }
  }
  return undefined;
}

/** The root of 2, rounded so that sums of it are exact and equal paths cost exactly the same. */
const DIAGONAL_STEP = 92_682 / 65_536;

function trace(last: Visit): Point[] {
  const cells: Point[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) {
    cells.push({ x: visit.column, y: visit.row });
  }
  return cells.reverse();
}
