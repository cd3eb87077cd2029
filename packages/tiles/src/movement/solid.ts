import { type Point, type Step, shortest, wrap } from "@cosmic/core";
import { EPSILON } from "../collision/crossing.ts";
import { areaOf, bodiesIn, ObstacleBody } from "../collision/sources.ts";
import { climbOf, Mover } from "./mover.ts";
import { slide } from "./slide.ts";
import { type Axis, SLOP, sweeper } from "./sweeper.ts";

/**
 * An upright box that blocks every {@link Mover}: a wall, a door, a lift. Given a velocity, it
 * passes through maps, carries its riders and pushes what is in its way. It stops short of
 * squeezing a mover into something, and marks that mover `crushed`. Leave its `angle` at 0.
 * @example
 * class Lift extends Solid {
 *   width = 48;
 *   height = 8;
 *
 *   move(step: Step) {
 *     this.vy = 40 * sinDeg(90 * step.time);
 *   }
 * }
 */
export abstract class Solid extends ObstacleBody {
  /** Only for steering. A solid travels after all movers have, so that their ages do not matter. */
  override move(_step: Step): void {}

  /** Travels by its velocity. An override must call `super.beginInteractions(step)`. */
  override beginInteractions(step: Step): void {
    if (!Number.isFinite(this.vx + this.vy)) {
      throw new RangeError(`expected a finite velocity, found ${this.vx}, ${this.vy}`);
    }
    if (this.vx !== 0) shift(step, this, "x", this.vx * step.dt);
    if (this.vy !== 0) shift(step, this, "y", this.vy * step.dt);
  }

  /**
   * Sets its velocity to head for a point at a speed, and stop exactly there.
   * @returns whether it is there already.
   */
  headFor(step: Step, target: Point, speed: number): boolean {
    const way = step.space.offset(this, target);
    const hasArrived = way.length < SLOP;
    this.velocity = way.times(hasArrived ? 0 : Math.min(speed / way.length, 1 / step.dt));
    return hasArrived;
  }
}

function shift(step: Step, solid: Solid, axis: Axis, amount: number): void {
  const sign = Math.sign(amount);
  const movers = moversAround(step, solid, axis, amount);
  let distance = Math.abs(amount);
  // A one-way platform meets only what is above it, and passes through what it cannot lift.
  const isRising = axis === "y" && sign < 0;
  for (const mover of solid.oneWay && !isRising ? [] : movers) {
    const gap = gapTo(step, solid, mover, axis, sign);
    if (gap >= distance) continue;
    push(step, mover, axis, sign * (distance - gap));
    if (isRising && mover.vy >= 0 && !mover.topDown) stand(mover, solid);
    const room = gapTo(step, solid, mover, axis, sign);
    if (room >= distance - EPSILON || solid.oneWay) continue;
    distance = room;
    mover.crushed = true;
  }
  const { wraps, width, height } = step.space;
  const moved = solid[axis] + sign * distance;
  solid[axis] = wraps ? wrap(moved, axis === "x" ? width : height) : moved;
  if (isRising) return;
  for (const mover of movers) {
    if (mover.floorId === solid.id && !mover.topDown) push(step, mover, axis, sign * distance);
  }
}

function moversAround(step: Step, solid: Solid, axis: Axis, amount: number): readonly Mover[] {
  const { left, top, right, bottom } = areaOf(solid);
  const [dx, dy] = axis === "x" ? [amount, 0] : [0, amount];
  return bodiesIn(step, Mover, {
    left: left + Math.min(dx, 0) - 1,
    top: top + Math.min(dy, 0) - 1,
    right: right + Math.max(dx, 0) + 1,
    bottom: bottom + Math.max(dy, 0) + 1,
  });
}

/** How far a solid can go before it meets a mover: Infinity if it never would. */
function gapTo({ space }: Step, solid: Solid, mover: Mover, axis: Axis, sign: number): number {
  const [side, size, breadth] =
    axis === "x" ? (["y", "width", "height"] as const) : (["x", "height", "width"] as const);
  const aside = mover[side] - solid[side];
  const apart = Math.abs(space.wraps ? shortest(aside, space[breadth]) : aside);
  if (apart >= (mover[breadth] + solid[breadth]) / 2 - EPSILON) return Infinity;
  const gap = sign * (mover[axis] - solid[axis]) - (mover[size] + solid[size]) / 2;
  const ahead = space.wraps ? wrap(gap + SLOP, space[size]) - SLOP : gap;
  return ahead < -SLOP ? Infinity : Math.max(ahead, 0);
}

function push(step: Step, mover: Mover, axis: Axis, amount: number): void {
  sweeper.begin(step, mover, 0, 0);
  slide(sweeper, axis, amount, axis === "x" ? climbOf(mover) : 0);
  sweeper.end(mover);
}

function stand(mover: Mover, solid: Solid): void {
  mover.onFloor = true;
  mover.floorId = solid.id;
  mover.vy = 0;
}
