import { EPSILON } from "../collision/crossing.ts";
import type { Mover } from "./mover.ts";
import type { Axis, Sweeper } from "./sweeper.ts";

/** Lets a slope of exactly `maxSlope` count as gentle, whatever rounding did to it. */
export const LEEWAY = 1.001;

/** The most that a surface may turn a mover aside, going across, and still be followed. */
export function climbOf(mover: Mover): number {
  return mover.maxSlope * LEEWAY;
}

/** A slide that meets more slopes than this in one move stops there. */
const MOST_TURNS = 256;

/**
 * Sweeps along an axis, and follows any surface that turns the box aside by at most `mostDrift`
 * for each unit onward. Every leg is a sweep, so the box cannot enter anything on the way.
 * @returns whether it was stopped, in which case `box.hit` is what by.
 */
export function slide(box: Sweeper, axis: Axis, amount: number, mostDrift: number): boolean {
  const { hit } = box;
  const sign = amount < 0 ? -1 : 1;
  const other = axis === "x" ? "y" : "x";
  let remaining = Math.abs(amount);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    remaining -= box.sweep(axis, sign, remaining);
    if (!hit.found) return false;
    const drift = Math.abs(hit.drift);
    if (drift > mostDrift) return true;
    if (remaining <= EPSILON) return false;
    const aside = Math.sign(hit.drift);
    const run = Math.min(remaining, hit.length);
    const turned = box.sweep(other, aside, run * drift);
    const gone = box.sweep(axis, sign, turned / drift);
    remaining = Math.max(remaining - gone, 0);
    if (gone >= run - EPSILON) continue;
    // Something else was in the way, so go back to the surface.
    box.sweep(other, -aside, Math.max(turned - gone * drift, 0));
    if (gone > EPSILON) continue;
    box.sweep(axis, sign, 0);
    return true;
  }
  return false;
}

/** Up comes first, so that it wins a tie: most things are stuck in floors. */
const WAYS_OUT = [
  ["y", -1],
  ["x", -1],
  ["x", 1],
  ["y", 1],
] as const;

/** A box is not carried through more obstacles than this to free it. */
const MOST_HOPS = 1024;

/** Takes a box that is inside something out, by the shortest straight way to an open place. */
export function eject(box: Sweeper): void {
  if (box.depth("y", 1) === 0) return;
  const { x, y } = box;
  let best = { x, y, distance: Number.POSITIVE_INFINITY };
  for (const [axis, sign] of WAYS_OUT) {
    let distance = 0;
    for (let hop = 0; hop < MOST_HOPS && distance < best.distance; hop++) {
      const depth = box.depth(axis, sign);
      if (depth === 0) best = { x: box.x, y: box.y, distance };
      box[axis] += sign * depth;
      distance += depth;
    }
    box.x = x;
    box.y = y;
  }
  box.x = best.x;
  box.y = best.y;
}
