import { polar, Random } from "@cosmic/core";

export const SIDE = 600;
export const COLOR = "#4ff0ff";
export const RADIUS = 3;
export const TRIANGLE = [polar(0, 4), polar(120, 4), polar(240, 4)];

/** How one shape starts. */
export interface Start {
  readonly round: boolean;
  x: number;
  y: number;
  readonly vx: number;
  readonly vy: number;
  readonly spin: number;
}

/** Half circles and half triangles, drifting and spinning. Every entrant gets the same ones. */
export function starts(): Start[] {
  const random = new Random(1);
  const speed = (): number => random.between(-60, 60);
  return Array.from({ length: 10_000 }, (_, index) => {
    const [x, y] = [random.between(0, SIDE), random.between(0, SIDE)];
    return { round: index % 2 === 0, x, y, vx: speed(), vy: speed(), spin: speed() };
  });
}
