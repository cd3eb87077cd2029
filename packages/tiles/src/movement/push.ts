import type { Body, Step } from "@cosmic/core";
import { areaOf } from "../collision/body-shapes.ts";
import { EPSILON } from "../collision/crossing.ts";
import { solidityOf } from "../collision/solidity.ts";
import { bodiesIn } from "../collision/sources.ts";
import type { Mover } from "./mover.ts";
import { climbOf, slide } from "./slide.ts";
import { isRiding, MOVERS } from "./surroundings.ts";
import type { Axis, Sweeper } from "./sweeper.ts";

/** A row or a stack of more movers than this does not move. */
const LONGEST_CHAIN = 100;

/** One move clears no more movers than this from its own way. */
const MOST_PUSHED = 100;

/** One move along one axis, and all the movers that it passes on to. */
export class Push {
  readonly axis: Axis;
  /** Whether every mover gives way, as they do to a `Solid`, and not just those that agree to. */
  readonly isForced: boolean;
  /** How far each has gone, so that none is both pushed and carried. */
  readonly gone = new Map<Mover, number>();
  /** Those that had no room to go as far as they were pushed. */
  stuck: Mover[] = [];

  constructor(axis: Axis, isForced: boolean) {
    this.axis = axis;
    this.isForced = isForced;
  }
}

/**
 * Slides a box, pushes the movers that give way to it, and brings along those that stand on it.
 * @returns whether it was stopped, in which case `box.hit` is what by.
 */
export function advance(
  box: Sweeper,
  axis: Axis,
  amount: number,
  mostDrift: number,
  cause?: Push,
): boolean {
  const { x, y } = box;
  let isStopped = slide(box, axis, amount, mostDrift);
  if (box.solidity === "none" && !(isStopped && box.hit.body !== 0)) return isStopped;

  const push = cause ?? new Push(axis, false);
  const end = (axis === "x" ? x : y) + amount;
  isStopped &&= !pushThrough(box, end, Math.sign(amount), mostDrift, push);
  return box.solidity === "none" ? isStopped : !takeRiders(box, x, y, push) || isStopped;
}

/** Takes a box that has been stopped on towards the end of its move, and says if it got there. */
function pushThrough(
  box: Sweeper,
  end: number,
  sign: number,
  mostDrift: number,
  push: Push,
): boolean {
  const left = (): number => sign * (end - box[push.axis]);
  for (let count = 0; count < MOST_PUSHED; count++) {
    if (left() <= EPSILON || !clearWay(box, sign * left(), push)) return false;
    if (!slide(box, push.axis, sign * left(), mostDrift) || left() <= EPSILON) return true;
  }
  return false;
}

/** Pushes whatever has just stopped a box, if it gives way, and says whether it moved. */
function clearWay(box: Sweeper, amount: number, push: Push): boolean {
  const { step, mover } = box;
  const other = step.find(MOVERS, box.hit.body);
  if (!other) return false;
  const isLevel = push.axis === "x" || other.topDown || mover.topDown;
  const givesWay =
    push.isForced || solidityOf(other) === "none" || (isLevel && other.isPushedBy?.(mover));
  if (!givesWay) return false;
  const gone = shove(step, box.inner, other, amount, push);
  if (push.axis === "y" && box.solidity !== "none") keepPace(other, mover, Math.sign(amount));
  box.forgetObstacles();
  return Math.abs(gone) > EPSILON;
}

/** Moves a mover that something else pushes or carries, and says how far it went. */
export function shove(step: Step, box: Sweeper, mover: Mover, amount: number, push: Push): number {
  if (box.level >= LONGEST_CHAIN) return 0;
  const { axis } = push;
  box.begin(step, mover, 0, 0);
  const start = box[axis];
  advance(box, axis, amount, axis === "x" ? climbOf(mover) : 0, push);
  const gone = box[axis] - start;
  box.end();
  push.gone.set(mover, (push.gone.get(mover) ?? 0) + gone);
  if (Math.abs(gone) < Math.abs(amount) - EPSILON) push.stuck.push(mover);
  return gone;
}

/** A mover that is pushed up now stands on the pusher. One that is pushed down falls away from it. */
export function keepPace(mover: Mover, pusher: Body, sign: number): void {
  if (mover.topDown) return;
  if (sign < 0 && mover.vy >= Math.min(pusher.vy, 0)) stand(mover, pusher);
  if (sign > 0 && mover.gravity > 0) mover.vy = Math.max(mover.vy, pusher.vy);
}

export function stand(mover: Mover, floor: Body): void {
  mover.onFloor = true;
  mover.floorId = floor.id;
  mover.vy = 0;
}

/**
 * Takes riders as far as their floor has gone, less what they have already been pushed.
 * @returns how far the one with least room fell short.
 */
export function carry(
  step: Step,
  box: Sweeper,
  riders: readonly Mover[],
  amount: number,
  push: Push,
): number {
  const sign = Math.sign(amount);
  let shortfall = 0;
  // The one in front goes first, to make room for the next.
  for (const rider of inLine(step, riders, push.axis, -sign)) {
    const rest = Math.abs(amount) - Math.max(sign * (push.gone.get(rider) ?? 0), 0);
    if (rest <= 0) continue;
    shortfall = Math.max(shortfall, rest - sign * shove(step, box, rider, sign * rest, push));
  }
  return shortfall;
}

/** Movers in the order that something going towards `sign` would meet them, if any is solid. */
export function inLine(
  { space }: Step,
  movers: readonly Mover[],
  axis: Axis,
  sign: number,
): readonly Mover[] {
  const first = movers.length > 1 && movers.find((mover) => solidityOf(mover) !== "none");
  if (!first) return movers;
  const along = (mover: Mover): number => sign * space.offset(first, mover)[axis];
  return movers.toSorted((a, b) => along(a) - along(b));
}

/**
 * Puts a solid mover where its box has got to from x and y, with its riders.
 * @returns false if a rider had no room to rise, in which case the box has gone less far.
 */
function takeRiders(box: Sweeper, x: number, y: number, push: Push): boolean {
  if (box.x === x && box.y === y) return true;
  const { step, mover, inner } = box;
  const { left, top, right } = areaOf(mover);
  const riders = bodiesIn(step, MOVERS, { left, top: top - 1, right, bottom: top + 1 }).filter(
    (rider) => isRiding(rider, mover),
  );
  const along = (axis: Axis): Push => (axis === push.axis ? push : new Push(axis, push.isForced));
  const shortfall = box.y < y ? carry(step, inner, riders, box.y - y, along("y")) : 0;
  const hasRoom = shortfall <= EPSILON;
  if (!hasRoom) {
    // Part of the way is known to be clear only if the way was straight up.
    box.y = box.x === x ? box.y + shortfall : y;
    box.x = x;
    box.hit.body = 0;
  }
  box.commit();
  carry(step, inner, riders, box.x - x, along("x"));
  if (box.y > y) carry(step, inner, riders, box.y - y, along("y"));
  box.forgetObstacles();
  return hasRoom;
}
