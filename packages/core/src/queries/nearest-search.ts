import { type Point, wrap } from "@cosmic/math";
import type { BodyTree } from "./body-tree.ts";
import type { TreeNodes } from "./tree-nodes.ts";

/** The nodes still to visit, and their squared distances. There are never more than the depth. */
const waitingNodes: Int32Array = /* @__PURE__ */ new Int32Array(128);
const waitingSquares: Float64Array = /* @__PURE__ */ new Float64Array(128);

/**
 * The slot with the least `distanceOf`, the oldest among equals, or -1.
 * @param distanceOf The distance from `to` to a slot's centre, or Infinity to leave it out.
 */
export function searchNearest(
  tree: BodyTree,
  to: Point,
  distanceOf: (slot: number) => number,
): number {
  const { space, items, slots, nodes } = tree;
  const { seconds, ranges, oldest } = nodes;
  const waiting = waitingNodes;
  const squares = waitingSquares;
  const margin = tree.tolerance(Math.abs(to.x) + Math.abs(to.y));
  const width = space.wraps ? space.width : Infinity;
  const height = space.wraps ? space.height : Infinity;
  const x = space.wraps ? wrap(to.x, width) : to.x;
  const y = space.wraps ? wrap(to.y, height) : to.y;
  let best = -1;
  let bestPlace = -1;
  let least = Infinity;
  /** The square of the distance beyond which nothing can match the best. */
  let limit = Infinity;
  waiting[0] = squares[0] = 0;
  for (let start = tree.strayStart, end = tree.strayEnd, count = 1; ; ) {
    for (let place = start; place < end; place++) {
      const dx = gapTo(items[4 * place]! - x, 0, width);
      const dy = gapTo(items[4 * place + 1]! - y, 0, height);
      if (!(dx * dx + dy * dy <= limit)) continue;
      const slot = slots[place]!;
      const distance = distanceOf(slot);
      if (!(distance < least || (distance === least && slot < best))) continue;
      best = slot;
      bestPlace = place;
      least = distance;
      limit = (least + margin) * (least + margin) * (1 + 1e-9);
    }
    if (count === 0) return best;
    const node = waiting[--count]!;
    const second = seconds[node]!;
    start = end = 0;
    if (squares[count]! > limit) continue;
    // In a pile on one spot, only the older are worth a look. Nothing is nearer than 0.
    if (best >= 0 && oldest[node]! > best && (least === 0 || isPile(tree, node, bestPlace)))
      continue;
    if (second === 0) {
      start = ranges[2 * node]!;
      end = ranges[2 * node + 1]!;
      continue;
    }
    const toFirst = square(nodes, 2 * node + 2, x, width) + square(nodes, 2 * node + 3, y, height);
    const toSecond = square(nodes, 2 * second, x, width) + square(nodes, 2 * second + 1, y, height);
    // The nearer child goes on top of the stack, to be searched first.
    const firstAt = count + +(toFirst <= toSecond);
    const secondAt = 2 * count + 1 - firstAt;
    waiting[firstAt] = node + 1;
    squares[firstAt] = toFirst;
    waiting[secondAt] = second;
    squares[secondAt] = toSecond;
    count += 2;
  }
}

/** Whether all of a node's bodies are exactly where an item is. Wrapping may have rounded them. */
function isPile(
  { nodes: { lows, highs }, items, farthest }: BodyTree,
  node: number,
  place: number,
): boolean {
  const x = items[4 * place]!;
  const y = items[4 * place + 1]!;
  const isAtX = lows[2 * node] === x && highs[2 * node] === x;
  return isAtX && lows[2 * node + 1] === y && highs[2 * node + 1] === y && farthest === 0;
}

/** The square of the distance along one axis from a point to a node's box, or slightly less. */
function square({ lows, highs }: TreeNodes, at: number, point: number, period: number): number {
  const half = (highs[at]! - lows[at]!) / 2;
  const gap = gapTo(lows[at]! + half - point, half * (1 + 1e-12), period);
  return gap > 0 ? gap * gap : 0;
}

/** The distance from 0 to an interval on a loop, given by its middle and half its length. */
function gapTo(middle: number, half: number, period: number): number {
  const flat = Math.abs(middle);
  return (2 * flat > period ? period - flat : flat) - half;
}
