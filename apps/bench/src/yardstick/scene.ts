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
