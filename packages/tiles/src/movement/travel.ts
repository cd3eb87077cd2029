import { type Step, shortest, wrap } from "@cosmic/core";
import { areaOf } from "../collision/body-shapes.ts";
import { EPSILON } from "../collision/crossing.ts";
import { type SolidBase, type Solidity, solidityOf } from "../collision/solidity.ts";
import { bodiesIn, byPlace } from "../collision/sources.ts";
import { ridersOf } from "./convoy.ts";
import type { Mover } from "./mover.ts";
import { carry, inLine, keepPace, Push, shove, stand } from "./push.ts";
import { boxOf, isRiding, MOVERS } from "./surroundings.ts";
import { type Axis, SLOP, sweeper } from "./sweeper.ts";

/** One solid's way along one axis in one step. */
interface Trip {
  readonly solid: SolidBase;
  readonly solidity: Solidity;
  readonly axis: Axis;
  readonly sign: number;
  readonly length: number;
  gone: number;
  /** The movers that were near as it set out, which include its riders. */
  near?: readonly Mover[];
  /** The movers that last stopped it short. */
  squeezed?: readonly Mover[] | undefined;
}

/** Moves solids by their velocities, and movers with them, in a way that no solid's age affects. */
export function travelTogether(step: Step, solids: readonly SolidBase[]): void {
  const moving = solids.toSorted(byPlace);
  for (const axis of ["x", "y"] as const) {
    const trips: Trip[] = [];
    for (const solid of moving) {
      const amount = (axis === "x" ? solid.vx : solid.vy) * step.dt;
      if (amount === 0) continue;
      const [sign, length] = [Math.sign(amount), Math.abs(amount)];
      trips.push({ solid, solidity: solidityOf(solid), axis, sign, length, gone: 0 });
    }
    if (trips.length === 0) continue;
    const push = new Push(axis, true);
    // A rising one-way platform passes through what it cannot lift, so roofs must make room first.
    const isLast = (trip: Trip): boolean => trip.solidity === "oneWay" && isRising(trip);
    const first = trips.filter((trip) => !isLast(trip));
    advanceAll(step, first, push);
    advanceAll(step, trips.filter(isLast), push);
    for (const trip of trips) carryRiders(step, trip, push);
  }
}

function isRising({ axis, sign }: Trip): boolean {
  return axis === "y" && sign < 0;
}

/** A solid that is stopped short tries again, since what held its mover may have moved on. */
function advanceAll(step: Step, trips: readonly Trip[], push: Push): void {
  let waiting = trips;
  for (let round = 0; round < trips.length; round++) {
    let farthest = 0;
    for (const trip of waiting) farthest = Math.max(farthest, advanceSolid(step, trip, push));
    waiting = waiting.filter(({ squeezed }) => squeezed);
    if (farthest <= EPSILON) break;
  }
  for (const { squeezed = [] } of waiting) for (const mover of squeezed) mover.crushed = true;
}

/** Takes a solid as far on as there is room for the movers in its way, and says how far. */
function advanceSolid(step: Step, trip: Trip, push: Push): number {
  const { solid, solidity, axis, sign } = trip;
  let distance = trip.length - trip.gone;
  const movers = moversNear(step, trip, sign * distance);
  trip.near ??= movers;
  trip.squeezed = undefined;
  for (const mover of pushes(trip) ? inLine(step, movers, axis, sign) : []) {
    const gap = gapTo(step, solid, mover, axis, sign);
    if (gap >= distance) continue;
    push.stuck = [];
    shove(step, sweeper, mover, sign * (distance - gap), push);
    if (step.engine < 2) {
      if (isRising(trip) && mover.vy >= 0 && !mover.topDown) stand(mover, solid);
    } else if (axis === "y") keepPace(mover, solid, sign);
    const room = gapTo(step, solid, mover, axis, sign);
    if (room >= distance - EPSILON || solidity === "oneWay") continue;
    distance = room;
    trip.squeezed = [mover, ...push.stuck];
  }
  const { wraps, width, height } = step.space;
  const moved = solid[axis] + sign * distance;
  solid[axis] = wraps ? wrap(moved, axis === "x" ? width : height) : moved;
  trip.gone += distance;
  return distance;
}

/** Brings riders along, once every solid is out of their way. Those on a rising one were pushed. */
function carryRiders(step: Step, trip: Trip, push: Push): void {
  if (isRising(trip)) return;
  const { solid, sign, gone, near = [] } = trip;
  const riders = near.filter((mover) => isRiding(mover, solid));
  carry(step, sweeper, riders, sign * gone, push);
}

/** A one-way platform meets only what is above it. */
function pushes(trip: Trip): boolean {
  return trip.solidity === "solid" || (trip.solidity === "oneWay" && isRising(trip));
}

function moversNear(step: Step, trip: Trip, amount: number): readonly Mover[] {
  const { solid, solidity, axis } = trip;
  if (solidity === "none") return [];
  if (!pushes(trip) && step.engine >= 2) return ridersOf(step, solid);
  const { left, top, right, bottom } = areaOf(solid);
  const [dx, dy] = axis === "x" ? [amount, 0] : [0, amount];
  return bodiesIn(step, MOVERS, {
    left: left + Math.min(dx, 0) - 1,
    top: top + Math.min(dy, 0) - 1,
    right: right + Math.max(dx, 0) + 1,
    bottom: bottom + Math.max(dy, 0) + 1,
  });
}

/** How far a solid can go before it meets a mover: Infinity if it never would. */
function gapTo({ space }: Step, solid: SolidBase, mover: Mover, axis: Axis, sign: number): number {
  const box = boxOf(mover);
  const [side, size, breadth] =
    axis === "x" ? (["y", "width", "height"] as const) : (["x", "height", "width"] as const);
  const aside = box[side] - solid[side];
  const apart = Math.abs(space.wraps ? shortest(aside, space[breadth]) : aside);
  if (apart >= (box[breadth] + solid[breadth]) / 2 - EPSILON) return Infinity;
  const gap = sign * (box[axis] - solid[axis]) - (box[size] + solid[size]) / 2;
  const ahead = space.wraps ? wrap(gap + SLOP, space[size]) - SLOP : gap;
  return ahead < -SLOP ? Infinity : Math.max(ahead, 0);
}
