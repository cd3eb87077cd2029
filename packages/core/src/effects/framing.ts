import { clamp, type Point, type Space, Vector, wrap } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";

/** The middle of the smallest box round some bodies, which may lie across the seam. */
export function middleOf(bodies: readonly Body[], space: Space): Vector {
  const middle = (axis: "x" | "y", size: number): number => {
    const places = bodies.map((body) => (space.wraps ? wrap(body[axis], size) : body[axis]));
    places.sort((a, b) => a - b);
    let [first, last] = [places[0] ?? 0, places.at(-1) ?? 0];
    // On a torus, the box is what the widest gap between neighbours leaves.
    for (const [at, next] of space.wraps ? places.entries() : []) {
      const around = (places[at - 1] ?? Infinity) + size;
      if (around - next < last - first) [first, last] = [next, around];
    }
    return (first + last) / 2;
  };
  return space.wrap({ x: middle("x", space.width), y: middle("y", space.height) });
}

/** How far several bodies reach from a point, along each axis. One alone needs no room. */
export function spreadOf(bodies: readonly Body[], from: Point, space: Space): Vector {
  let [across, down] = [0, 0];
  for (const body of bodies.length > 1 ? bodies : []) {
    const { x, y } = space.offset(from, body);
    across = Math.max(across, Math.abs(x) + body.radius);
    down = Math.max(down, Math.abs(y) + body.radius);
  }
  return new Vector(across, down);
}

/** Stops the middle of a picture at the ends of a stretch, or centres one too short to fill it. */
export function keepWithin(middle: number, shown: number, start: number, length: number): number {
  const half = Math.min(shown, length) / 2;
  return clamp(middle, start + half, start + length - half);
}
