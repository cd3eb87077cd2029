import { clamp, type Point, type Step, Vector } from "@cosmic/core";
import type { Mover } from "./mover.ts";
import { SLOP } from "./sweeper.ts";

/** Sets a mover's velocity along a path, drops the points behind it, and says if none is left. */
export function steerAlong(step: Step, mover: Mover, path: Point[], speed: number): boolean {
  const { space, dt } = step;
  const isPassed = (point: Point, next: Point | undefined): boolean => {
    const way = space.offset(mover, point);
    if (way.length < SLOP) return true;
    // It stops exactly on a corner, to fit a narrow turning, but keeps its speed along a straight.
    const onward = next && space.offset(point, next);
    const isStraight = !!onward && Math.abs(way.cross(onward)) < SLOP && way.dot(onward) > 0;
    return isStraight && way.length < speed * dt;
  };
  while (path[0] && isPassed(path[0], path[1])) path.shift();
  if (!path[0]) {
    mover.velocity = new Vector();
    return true;
  }
  const way = space.offset(mover, path[0]);
  mover.velocity = way.times(Math.min(speed / way.length, 1 / dt));
  // Held up at the mouth of a passage, it lines up with the passage at full speed.
  if (mover.onWall) mover.vy = clamp(way.y / dt, -speed, speed);
  if (mover.onCeiling || (mover.onFloor && way.y > SLOP)) {
    mover.vx = clamp(way.x / dt, -speed, speed);
  }
  return false;
}
