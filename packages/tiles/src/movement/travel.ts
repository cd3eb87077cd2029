import { type Step, shortest, wrap } from "@cosmic/core";
import { EPSILON } from "../collision/crossing.ts";
import { areaOf, bodiesIn, byPlace, type ObstacleBody } from "../collision/sources.ts";
import { climbOf, Mover } from "./mover.ts";
import { slide } from "./slide.ts";
import { type Axis, SLOP, sweeper } from "./sweeper.ts";

/** One solid's way along one axis in one step. */
interface Trip {
  readonly solid: ObstacleBody;
  readonly axis: Axis;
  readonly sign: number;
  readonly length: number;
  gone: number;
  /** The movers that were near as it set out, which include its riders. */
  near?: readonly Mover[];
  /** The mover that last stopped it short. */
  squeezed?: Mover | undefined;
}

/** How far each mover has been pushed along an axis. */
type Pushes = Map<Mover, number>;

/** Moves solids by their velocities, and movers with them, in a way that no solid's age affects. */
export function travelTogether(step: Step, solids: readonly ObstacleBody[]): void {
  const moving = solids.toSorted(byPlace);
  for (const axis of ["x", "y"] as const) {
    const trips: Trip[] = [];
    for (const solid of moving) {
      const amount = (axis === "x" ? solid.vx : solid.vy) * step.dt;
      if (amount === 0) continue;
      trips.push({ solid, axis, sign: Math.sign(amount), length: Math.abs(amount), gone: 0 });
    }
    const pushes: Pushes = new Map();
    // A rising one-way platform passes through what it cannot lift, so roofs must make room first.
    const isLast = (trip: Trip): boolean => trip.solid.oneWay && isRising(trip);
    const first = trips.filter((trip) => !isLast(trip));
    advanceAll(step, first, pushes);
    advanceAll(step, trips.filter(isLast), pushes);
    for (const trip of trips) carry(step, trip, pushes);
  }
}

function isRising({ axis, sign }: Trip): boolean {
  return axis === "y" && sign < 0;
}

/** A solid that is stopped short tries again, since what held its mover may have moved on. */
function advanceAll(step: Step, trips: readonly Trip[], pushes: Pushes): void {
  let waiting = trips;
  for (let round = 0; round < trips.length; round++) {
    let farthest = 0;
    for (const trip of waiting) farthest = Math.max(farthest, advance(step, trip, pushes));
    waiting = waiting.filter(({ squeezed }) => squeezed);
    if (farthest <= EPSILON) break;
  }
  for (const { squeezed } of waiting) if (squeezed) squeezed.crushed = true;
}

/** Takes a solid as far on as there is room for the movers in its way, and says how far. */
function advance(step: Step, trip: Trip, pushes: Pushes): number {
  const { solid, axis, sign } = trip;
  let distance = trip.length - trip.gone;
  const movers = moversAround(step, solid, axis, sign * distance);
  trip.near ??= movers;
  trip.squeezed = undefined;
  // A one-way platform meets only what is above it.
  for (const mover of solid.oneWay && !isRising(trip) ? [] : movers) {
    const gap = gapTo(step, solid, mover, axis, sign);
    if (gap >= distance) continue;
    pushes.set(mover, (pushes.get(mover) ?? 0) + push(step, mover, axis, sign * (distance - gap)));
    if (isRising(trip) && mover.vy >= 0 && !mover.topDown) stand(mover, solid);
    const room = gapTo(step, solid, mover, axis, sign);
    if (room >= distance - EPSILON || solid.oneWay) continue;
    distance = room;
    trip.squeezed = mover;
  }
  const { wraps, width, height } = step.space;
  const moved = solid[axis] + sign * distance;
  solid[axis] = wraps ? wrap(moved, axis === "x" ? width : height) : moved;
  trip.gone += distance;
  return distance;
}

/** Brings riders along, once every solid is out of their way. Those on a rising one were pushed. */
function carry(step: Step, trip: Trip, pushes: Pushes): void {
  if (isRising(trip)) return;
  const { solid, axis, sign, gone, near = [] } = trip;
  for (const mover of near) {
    if (mover.floorId !== solid.id || mover.topDown) continue;
    // A wall that travels with the floor may have taken it some of the way.
    const rest = gone - Math.max(sign * (pushes.get(mover) ?? 0), 0);
    if (rest > 0) push(step, mover, axis, sign * rest);
  }
}

function moversAround(
  step: Step,
  solid: ObstacleBody,
  axis: Axis,
  amount: number,
): readonly Mover[] {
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
function gapTo(
  { space }: Step,
  solid: ObstacleBody,
  mover: Mover,
  axis: Axis,
  sign: number,
): number {
  const [side, size, breadth] =
    axis === "x" ? (["y", "width", "height"] as const) : (["x", "height", "width"] as const);
  const aside = mover[side] - solid[side];
  const apart = Math.abs(space.wraps ? shortest(aside, space[breadth]) : aside);
  if (apart >= (mover[breadth] + solid[breadth]) / 2 - EPSILON) return Infinity;
  const gap = sign * (mover[axis] - solid[axis]) - (mover[size] + solid[size]) / 2;
  const ahead = space.wraps ? wrap(gap + SLOP, space[size]) - SLOP : gap;
  return ahead < -SLOP ? Infinity : Math.max(ahead, 0);
}

/** Says how far the mover went. */
function push(step: Step, mover: Mover, axis: Axis, amount: number): number {
  sweeper.begin(step, mover, 0, 0);
  slide(sweeper, axis, amount, axis === "x" ? climbOf(mover) : 0);
  const gone = sweeper[axis] - mover[axis];
  sweeper.end(mover);
  return gone;
}

function stand(mover: Mover, solid: ObstacleBody): void {
  mover.onFloor = true;
  mover.floorId = solid.id;
  mover.vy = 0;
}
