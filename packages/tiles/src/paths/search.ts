import type { Point } from "@cosmic/core";
import TinyQueue from "tinyqueue";
import type { Grid } from "./grid.ts";
import { followWalls } from "./wall-follower.ts";

interface Visit {
  readonly key: number;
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

/** The root of 2, rounded so that sums of it are exact and equal paths cost exactly the same. */
const DIAGONAL_STEP = 92_682 / 65_536;

/** No two visits compare equal, so the path does not depend on how the queue breaks ties. */
function compare(a: Visit, b: Visit): number {
  const lead = a.spent + a.remaining - (b.spent + b.remaining);
  return lead || a.remaining - b.remaining || a.order - b.order;
}

export interface PathSearch {
  readonly grid: Grid;
  readonly diagonals: boolean;
  readonly maxCost: number;
  readonly maxCells: number;
  /** Whether it may look at more cells than A* does, to find out early that there is no way. */
  readonly followsWalls: boolean;
}

/** A* between two cells, given as columns and rows. The path leaves out the first. */
export function searchPath(search: PathSearch, start: Point, goal: Point): Point[] | undefined {
  const { grid, diagonals, maxCost, maxCells } = search;
  const leastSpent = new Map<number, number>();
  const queue = new TinyQueue<Visit>([], compare);
  let order = 0;

  function reach(key: number, spent: number, previous?: Visit): void {
    if (spent >= (leastSpent.get(key) ?? Infinity)) return;
    leastSpent.set(key, spent);
    const way = grid.offset(grid.cellOf(key), goal);
    const [across, down] = [Math.abs(way.x), Math.abs(way.y)];
    const remaining =
      across + down - (diagonals ? (2 - DIAGONAL_STEP) * Math.min(across, down) : 0);
    if (spent + remaining > maxCost) return;
    queue.push({ key, spent, remaining, order: order++, previous });
  }

  const first = grid.keyOf(start.x, start.y);
  if (first < 0 || grid.costOf(grid.keyOf(goal.x, goal.y)) === Infinity) return undefined;
  const moves = diagonals ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  const isClosedOff = search.followsWalls ? closureTest(grid, start, goal) : () => false;
  let visits = 0;
  reach(first, 0);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (visit.remaining === 0) return trace(grid, visit);
    if (visit.spent !== leastSpent.get(visit.key)) continue;
    if (++visits > maxCells || isClosedOff(visits)) return undefined;
    const { x, y } = grid.cellOf(visit.key);
    for (const [dx, dy] of moves) {
      const isDiagonal = dx !== 0 && dy !== 0;
      const cutsCorner =
        isDiagonal &&
        grid.costOf(grid.keyOf(x + dx, y)) + grid.costOf(grid.keyOf(x, y + dy)) === Infinity;
      if (cutsCorner) continue;
      const key = grid.keyOf(x + dx, y + dy);
      reach(key, visit.spent + grid.costOf(key) * (isDiagonal ? DIAGONAL_STEP : 1), visit);
    }
  }
  return undefined;
}

/** Follows walls from both ends, a little for each visit, once a search is taking long. */
function closureTest(grid: Grid, start: Point, goal: Point): (visits: number) => boolean {
  const way = grid.offset(start, goal);
  const patience = 2 * (Math.abs(way.x) + Math.abs(way.y));
  const first = grid.keyOf(start.x, start.y);
  // A path may start in a wall.
  const isOpen = (key: number): boolean => key === first || grid.costOf(key) < Infinity;
  let followers = [followWalls(grid, isOpen, goal, start), followWalls(grid, isOpen, start, goal)];
  return (visits) => {
    if (visits <= patience) return false;
    for (const follower of followers) {
      const { value } = follower.next();
      if (value === "apart") return true;
      if (value === "joined") followers = [];
    }
    return false;
  };
}

function trace(grid: Grid, last: Visit): Point[] {
  const cells: Point[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) cells.push(grid.cellOf(visit.key));
  return cells.reverse();
}
