import { polar, Random, wrap } from "@cosmic/core";

/** A moving circle, as a workload describes it. */
export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly r: number;
}

/** A workload: circles on a square torus. */
export interface Workload {
  readonly workload: string;
  readonly side: number;
  readonly circles: readonly Circle[];
  /** Names the circles to destroy this frame, each to be made again in the same state. */
  churn(replace: (index: number) => void): void;
}

/** Runs one frame at 60 a second, and counts its callbacks: two for each overlapping pair. */
export type Frame = () => number;

export const DT = 1 / 60;

/**
 * Small circles at one density, whatever their number. In `mixed`, 1 in 100 is large; in `churn`,
 * 1 in 20 is replaced in every frame.
 */
export function makeWorkload(workload: string, count: number): Workload {
  const random = new Random(1);
  const side = 40 * Math.sqrt(count);
  const circles = Array.from({ length: count }, (_, index): Circle => {
    const { x: vx, y: vy } = polar(random.angle(), 100 * Math.sqrt(random.between(0, 1)));
    const r =
      workload === "mixed" && index % 100 === 0 ? random.between(60, 120) : random.between(2, 8);
    return { x: random.between(0, side), y: random.between(0, side), vx, vy, r };
  });
  function churn(replace: (index: number) => void): void {
    if (workload !== "churn") return;
    for (let first = 0; first < count; first += 20) replace(first + random.integer(0, 19));
  }
  return { workload, side, circles, churn };
}

/** A circle that an entrant moves by itself. */
export type Moving = { -readonly [Field in keyof Circle]: number };

/** Written out, since a spread would give copies another hidden class and slow the entrant. */
export function moving({ x, y, vx, vy, r }: Circle): Moving {
  return { x, y, vx, vy, r };
}

export function advance(circle: Moving, side: number): void {
  circle.x = wrap(circle.x + circle.vx * DT, side);
  circle.y = wrap(circle.y + circle.vy * DT, side);
}
