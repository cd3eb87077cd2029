import { Body, type Point, type Step, Vector } from "@cosmic/core";
import { EPSILON } from "../collision/crossing.ts";
import { isUpright, solidityOf } from "../collision/solidity.ts";
import type { Mover } from "./mover.ts";
import { advance } from "./push.ts";
import { climbOf } from "./slide.ts";
import { MOVERS } from "./surroundings.ts";
import { sweeper } from "./sweeper.ts";

// A `Solid` or a `Mover` carries its riders. Any other solid body is *loose*: it knows nothing of
// movers and may move or turn in any phase, so its riders note where they stand, and follow.

/** The point of a loose floor on which a mover stands. */
export interface Foothold {
  /** Where the point was in the world. */
  readonly x: number;
  readonly y: number;
  /** Where it is from the floor's centre, when the floor's angle is 0. */
  readonly alongX: number;
  readonly alongY: number;
}

/** The loose body with an id, if there is one. */
export function looseBody(step: Step, id: number): Body | undefined {
  const body = id === 0 ? undefined : step.find(Body, id);
  return body && !isUpright(body) ? body : undefined;
}

export function noteFoothold(step: Step, mover: Mover): void {
  const floor = mover.topDown ? undefined : looseBody(step, mover.floorId);
  if (!floor) {
    mover.looseFoothold = null;
    return;
  }
  const feet: Point = { x: mover.x, y: mover.y + mover.height / 2 };
  const along = step.space.offset(floor, feet).rotated(-floor.angle);
  mover.looseFoothold = { ...feet, alongX: along.x, alongY: along.y };
}

/** Takes a mover to where its loose floor has gone since it last looked. Calling it twice is safe. */
export function followFloor(step: Step, mover: Mover): void {
  const { looseFoothold: foothold } = mover;
  const floor = foothold && mover.onFloor && looseBody(step, mover.floorId);
  if (!foothold || !floor || solidityOf(floor) === "none") return;
  const now = new Vector(foothold.alongX, foothold.alongY).rotated(floor.angle).plus(floor);
  const way = step.space.offset(foothold, now);
  if (way.length <= EPSILON) return;
  // It is set down from a little above, since a floor that has tilted meets its box elsewhere.
  const clearance = mover.width / 4;
  sweeper.begin(step, mover, way.x, way.y);
  sweeper.ignoredId = floor.id;
  advance(sweeper, "y", way.y - clearance, 0);
  advance(sweeper, "x", way.x, climbOf(mover));
  sweeper.ignoredId = -1;
  advance(sweeper, "y", 2 * clearance, 0);
  sweeper.end();
  noteFoothold(step, mover);
}

/** The `vy` that a mover's floor adds to a jump: the floor's own if it is rising, or else 0. */
export function liftOf(step: Step, mover: Mover): number {
  if (step.engine < 2 || !mover.onFloor || mover.topDown) return 0;
  // A crate on a lift has no speed of its own, so the whole stack counts.
  const stack = new Set<Body>();
  let floor = step.find(Body, mover.floorId);
  let vy = 0;
  while (floor && !stack.has(floor)) {
    stack.add(floor);
    vy += floor.vy;
    floor = floor instanceof MOVERS ? step.find(Body, floor.floorId) : undefined;
  }
  return Math.min(vy, 0);
}
