/** Authors give angles in degrees. The solver works in radians. */
export const RADIANS: number = Math.PI / 180;

/** Lengths that matter to the solver, in metres, and speeds, in metres a second. */
export const Metres = {
  /** A gap or an overlap this small does not matter. */
  slop: 0.005,
  /** How fast overlapping bodies are pushed apart, at most. */
  pushSpeed: 3,
  /** A slower hit does not bounce, so that a ball comes to rest. */
  bounceSpeed: 1,
  /** A slower body is at rest. */
  restSpeed: 0.05,
  topSpeed: 4000,
} as const;

/** What a step of the solver needs to know, in the game's own units. */
export interface Conditions {
  readonly dt: number;
  readonly gravityX: number;
  readonly gravityY: number;
  readonly metre: number;
  /** The fewest substeps that a body takes. */
  readonly substeps: number;
  /** The size of a map that wraps, or else 0. */
  readonly wrapWidth: number;
  readonly wrapHeight: number;
}
