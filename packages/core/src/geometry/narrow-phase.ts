import { touches } from "./quick-test.ts";
import { collide } from "./sweep.ts";

/** The tests of a pair of colliders: whether they touch, and then how. */
export interface NarrowPhase {
  readonly touches: typeof touches;
  readonly collide: typeof collide;
}

export const narrowPhase: NarrowPhase = { touches, collide };
