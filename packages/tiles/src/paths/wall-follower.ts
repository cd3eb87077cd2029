import type { Point } from "@cosmic/core";
import type { Grid } from "./grid.ts";

/** What following walls has shown. */
export type Verdict = "joined" | "apart" | "unknown";

/**
 * Finds out whether two cells are joined at all, by the Bug2 algorithm: go along a line to the
 * goal, and follow each wall in the way until it meets the line further on. A wall that leads back
 * to where it was met closes the goal off. That costs the length of the walls, where a search costs
 * the area inside them. It yields after each cell, so that a search can run beside it.
 */
export function* followWalls(
  grid: Grid,
  isOpen: (key: number) => boolean,
  from: Point,
  to: Point,
): Generator<undefined, Verdict> {
  const keyOf = ({ x, y }: Point): number => grid.keyOf(x, y);
  const isFree = (cell: Point): boolean => isOpen(keyOf(cell));
  const line = lineOf(from, grid.offset(from, to));
  const places = new Map(line.map((cell, place) => [keyOf(cell), place]));

  let reached = 0;
  while (reached < line.length - 1) {
    const [met, next] = [line[reached], line[reached + 1]] as [Point, Point];
    yield;
    if (isFree(next)) {
      reached++;
      continue;
    }
    const firstSide = { x: next.x - met.x, y: next.y - met.y };
    let [cell, side] = [met, firstSide];
    for (;;) {
      yield;
      // It keeps the wall on its left: `side` points at the wall.
      const onward = { x: -side.y, y: side.x };
      const ahead = sum(cell, onward);
      if (!isFree(ahead)) side = onward;
      else if (!isFree(sum(ahead, side))) cell = ahead;
      else [cell, side] = [sum(ahead, side), { x: -onward.x, y: -onward.y }];

      const place = places.get(keyOf(cell)) ?? -1;
      if (place > reached) {
        reached = place;
        break;
      }
      if (keyOf(cell) !== keyOf(met) || !isSame(side, firstSide)) continue;
      // A wall that goes right round a torus closes nothing off by itself.
      return isSame(cell, met) ? "apart" : "unknown";
    }
  }
  return "joined";
}

/** The cells along a row, and then along a column. */
function lineOf(from: Point, way: Point): Point[] {
  const across = Math.abs(way.x);
  return Array.from({ length: across + Math.abs(way.y) + 1 }, (_, place) => ({
    x: from.x + Math.sign(way.x) * Math.min(place, across),
    y: from.y + Math.sign(way.y) * Math.max(place - across, 0),
  }));
}

function sum(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
