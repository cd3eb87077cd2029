/** A frame's flags as the bits of a number; left and right are never both set. */
export type Move = number;

export const FIRE = 1;
export const THRUST = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const MOVE_BITS = 4;

/** The spaceship can face this many ways. */
export const FACINGS = 24;

export function turned(facing: number, move: Move): number {
  if (move & LEFT) return facing === FACINGS - 1 ? 0 : facing + 1;
  if (move & RIGHT) return facing === 0 ? FACINGS - 1 : facing - 1;
  return facing;
}

/** Where a move leaves the spaceship. One is reused, since numbers passed singly are allocated. */
export class Pose {
  x = 0;
  y = 0;
  facing = 0;
  /** The unit vector of the facing. */
  ux = 0;
  uy = 0;
}
