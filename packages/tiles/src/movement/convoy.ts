import type { Step } from "@cosmic/core";
import { areaOf } from "../collision/body-shapes.ts";
import { SolidBase } from "../collision/solidity.ts";
import { bodiesIn } from "../collision/sources.ts";
import type { Mover } from "./mover.ts";
import { climbOf } from "./slide.ts";
import { MOVERS } from "./surroundings.ts";

// Moving every solid in one turn would be simpler, but each query in a turn looks again at all the
// bodies that the turn has been handed, so the cost would grow with the square of their number.

/** What the solids of one step share. None of it outlasts the step, so it is not saved. */
interface Round {
  readonly time: number;
  /** Solids that are farther apart than this cannot both touch one mover. */
  readonly reach: number;
  /** The moving solids that are in no convoy yet. */
  readonly waiting: Set<SolidBase>;
  readonly travelled: Set<SolidBase>;
  /** The ids of the movers that stood on each body as the round began, by the body's id. */
  readonly riders: ReadonlyMap<number, readonly number[]>;
  latestId: number;
}

const rounds = /* @__PURE__ */ new WeakMap<Step, Round>();

/** The solids that travel in one's turn: all that may share a mover with it, or none if it has gone. */
export function convoyOf(step: Step, solid: SolidBase): SolidBase[] {
  const { reach, waiting, travelled } = roundOf(step, solid);
  if (travelled.has(solid)) return [];
  waiting.delete(solid);
  const convoy = [solid];
  for (const member of convoy) {
    travelled.add(member);
    if (waiting.size === 0) continue;
    const { left, top, right, bottom } = areaOf(member);
    const area = {
      left: left - reach,
      top: top - reach,
      right: right + reach,
      bottom: bottom + reach,
    };
    for (const other of bodiesIn(step, SolidBase, area)) {
      if (waiting.delete(other)) convoy.push(other);
    }
  }
  return convoy;
}

/** The movers that still stand on a solid of this round. It is quicker than a query of them all. */
export function ridersOf(step: Step, solid: SolidBase): Mover[] {
  const ids = rounds.get(step)?.riders.get(solid.id) ?? [];
  return ids
    .flatMap((id) => step.find(MOVERS, id) ?? [])
    .filter((mover) => {
      // The rules may have put it somewhere else since it landed.
      const { x, y } = step.space.offset(solid, mover);
      const [across, down] = [(solid.width + mover.width) / 2, (solid.height + mover.height) / 2];
      return Math.abs(x) <= across + 1 && Math.abs(y) <= down + 1;
    });
}

/** Whether a solid has already made this step's move. */
export function hasTravelled(step: Step, solid: SolidBase): boolean {
  const round = rounds.get(step);
  return round?.time === step.time && round.travelled.has(solid);
}

export function isMoving({ vx, vy }: SolidBase): boolean {
  return (vx !== 0 || vy !== 0) && Number.isFinite(vx + vy);
}

function roundOf(step: Step, { id }: SolidBase): Round {
  const known = rounds.get(step);
  // Turns go by age, so one that is no younger begins a new step, even if the clock has stood still.
  const round = known?.time === step.time && known.latestId < id ? known : newRound(step);
  round.latestId = id;
  return round;
}

function newRound(step: Step): Round {
  const moving = step.every(SolidBase).filter((solid) => isMoving(solid) && !step.isPaused(solid));
  const reach = reachOf(step, moving);
  const riders = new Map<number, number[]>();
  for (const { id, floorId } of step.every(MOVERS)) {
    if (floorId !== 0 && !riders.get(floorId)?.push(id)) riders.set(floorId, [id]);
  }
  const round = {
    riders,
    time: step.time,
    reach,
    waiting: new Set(moving),
    travelled: new Set<SolidBase>(),
    latestId: 0,
  };
  rounds.set(step, round);
  return round;
}

function reachOf(step: Step, moving: readonly SolidBase[]): number {
  let [speed, size, climb] = [0, 0, 0];
  for (const { vx, vy } of moving) speed = Math.max(speed, Math.abs(vx) + Math.abs(vy));
  for (const mover of step.every(MOVERS)) {
    size = Math.max(size, mover.width, mover.height);
    climb = Math.max(climb, climbOf(mover));
  }
  // A mover may be pushed and then carried, up a slope each time, while another solid comes to it.
  return 1 + size + speed * step.dt * (3 + 2 * climb);
}
