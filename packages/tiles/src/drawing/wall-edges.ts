import type { Area, Obstacle } from "../collision/obstacles.ts";

/** Where along a line solid ground begins or ends, with 1 or -1 for the side that it is on. */
type Change = readonly [at: number, by: number];

/** The level or upright sides of some shapes, by the line that they lie on. */
class Sides {
  readonly #lines = new Map<number, Change[]>();

  add(line: number, from: number, to: number): void {
    const changes = this.#lines.get(line) ?? [];
    changes.push([from, 1], [to, -1]);
    this.#lines.set(line, changes);
  }

  /** Visits what is left when sides that face each other cancel out, and those in a row are joined. */
  eachEdge(visit: (line: number, from: number, to: number) => void): void {
    for (const [line, changes] of this.#lines) {
      changes.sort((a, b) => a[0] - b[0]);
      let [start, way, sum] = [0, 0, 0];
      for (const [index, [at, by]] of changes.entries()) {
        sum += by;
        if (changes[index + 1]?.[0] === at || Math.sign(sum) === way) continue;
        if (way > 0) visit(line, start, at);
        if (way < 0) visit(line, at, start);
        [start, way] = [at, Math.sign(sum)];
      }
    }
  }
}

/**
 * The outline of some obstacles within an area, as four numbers for each edge, running clockwise.
 * A wall of many tiles has only a few edges, which is what makes its shadows cheap.
 */
export function edgesOf(obstacles: readonly Obstacle[], area: Area): Float64Array {
  const edges: number[] = [];
  const [level, upright] = [new Sides(), new Sides()];
  const across = (x: number): number => Math.min(Math.max(x, area.left), area.right);
  const down = (y: number): number => Math.min(Math.max(y, area.top), area.bottom);
  const add = (fromX: number, fromY: number, toX: number, toY: number): void => {
    if (fromY === toY) {
      if (fromY >= area.top && fromY < area.bottom) level.add(fromY, across(fromX), across(toX));
    } else if (fromX !== toX) edges.push(fromX, fromY, toX, toY);
    else if (fromX >= area.left && fromX < area.right) upright.add(fromX, down(fromY), down(toY));
  };
  const seen = new Set<string>();
  for (const { left, right, top, bottom, topSlope, bottomSlope } of obstacles) {
    const [topRight, bottomRight] = [
      top + topSlope * (right - left),
      bottom + bottomSlope * (right - left),
    ];
    // A cell that is solid in two layers would not cancel out with its neighbour.
    const key = [left, right, top, bottom, topRight, bottomRight].join();
    if (seen.has(key)) continue;
    seen.add(key);
    add(left, top, right, topRight);
    add(right, topRight, right, bottomRight);
    add(right, bottomRight, left, bottom);
    add(left, bottom, left, top);
  }
  level.eachEdge((y, from, to) => edges.push(from, y, to, y));
  upright.eachEdge((x, from, to) => edges.push(x, from, x, to));
  return Float64Array.from(edges);
}
