import { Body, BoxBody, type Step } from "@cosmic/core";
import { eject, slide } from "./slide.ts";
import { SLOP, sweeper } from "./sweeper.ts";

/** However fast a diagonal move is, it is cut into no more stages than this. */
const MOST_STAGES = 1024;

/** Lets a slope of exactly `maxSlope` count as gentle, whatever rounding did to it. */
const LEEWAY = 1.001;

/**
 * An upright box that stops at, and slides along, the solid parts of every {@link TileMap} and
 * every {@link Solid}. Movers do not block each other. Leave its `angle` at 0.
 * @example
 * class Hero extends Mover {
 *   width = 12;
 *   height = 20;
 *   gravity = 900;
 *
 *   move(step: Step) {
 *     this.vx = 90 * step.input(controls).held.run;
 *     super.move(step);
 *   }
 * }
 */
export abstract class Mover extends BoxBody {
  /** Added to `vy` each second. */
  declare gravity: number;
  /** The steepest ground that it can walk up and stand on, as rise over run. Defaults to 1. */
  declare maxSlope: number;
  /** For a view from above: it slides along slopes every way, and does not cling to the ground. */
  declare topDown: boolean;
  /** Whether its last move left it standing on something. */
  declare onFloor: boolean;
  /** Whether its last move was stopped going up. */
  declare onCeiling: boolean;
  /** Which way its last move was stopped: -1 going left, 1 going right, or else 0. */
  declare wallSide: number;
  /** The id of the {@link Solid} that it stands on, or 0. */
  declare floorId: number;
  /** Whether a {@link Solid} has squeezed it against something since it last moved. */
  declare crushed: boolean;

  constructor() {
    super();
    // Assigned and not declared as fields, which is quicker for a class with many subclasses.
    this.gravity = 0;
    this.maxSlope = 1;
    this.topDown = false;
    this.onFloor = false;
    this.onCeiling = false;
    this.wallSide = 0;
    this.floorId = 0;
    this.crushed = false;
  }

  /** Whether its last move was stopped going left or right. */
  get onWall(): boolean {
    return this.wallSide !== 0;
  }

  /**
   * Falls, moves and slides, and loses any speed into what stopped it. If it starts inside a
   * solid, it leaves by the shortest way. An override steers, and then calls `super.move(step)`.
   */
  override move(step: Step): void {
    this.vy += this.gravity * step.dt;
    const dx = this.vx * step.dt;
    const dy = this.vy * step.dt;
    if (!Number.isFinite(this.x + this.y + dx + dy)) {
      const found = `${this.x}, ${this.y} and ${this.vx}, ${this.vy}`;
      throw new RangeError(`expected a finite position and velocity, found ${found}`);
    }
    const clings = this.onFloor && dy >= 0 && !this.topDown;
    sweeper.begin(step, this, dx, dy);
    eject(sweeper);
    travel(this, dx, dy);
    if (clings && !this.onFloor) cling(this, Math.abs(dx));
    sweeper.end(this);
    this.crushed = false;
    if (this.wallSide !== 0) this.vx = 0;
    if (this.onFloor || this.onCeiling) this.vy = 0;
  }

  /**
   * Lets go of the one-way platform that it stands on.
   * @returns false, having done nothing, if it stands on anything else.
   */
  dropThrough(step: Step): boolean {
    if (!this.onFloor) return false;
    const depth = Math.max(this.height / 16, 10 * SLOP);
    sweeper.begin(step, this, 0, depth);
    sweeper.ignoresOneWay = true;
    const drops = sweeper.sweep("y", 1, depth) > SLOP;
    sweeper.end(this);
    if (!drops) return false;
    // A platform on its way down would otherwise get beneath it again.
    this.vy = Math.max(this.vy, step.find(Body, this.floorId)?.vy ?? 0);
    this.onFloor = false;
    this.floorId = 0;
    return true;
  }
}

/** The most that a surface may turn a mover aside, going across, and still be followed. */
export function climbOf(mover: Mover): number {
  return mover.maxSlope * LEEWAY;
}

function travel(mover: Mover, dx: number, dy: number): void {
  const climb = climbOf(mover);
  // Ground that it cannot stand on is slid down. Other surfaces are followed up to 45 degrees.
  const slip = dy >= 0 && !mover.topDown ? Math.min(1 / climb, Number.MAX_VALUE) : LEEWAY;
  // One axis and then the other would go round a small obstacle on a long diagonal.
  const sizes = Math.min(Math.abs(dx) / sweeper.halfWidth, Math.abs(dy) / sweeper.halfHeight);
  const stages = Math.min(Math.floor(sizes) + 1, MOST_STAGES);
  let hitsWall = false;
  let hitsLevel = false;
  let floorId = 0;
  for (let stage = 0; stage < stages; stage++) {
    if (dx !== 0 && !hitsWall) hitsWall = slide(sweeper, "x", dx / stages, climb);
    if (hitsLevel && dy < 0) continue;
    hitsLevel = slide(sweeper, "y", dy / stages, slip);
    floorId = hitsLevel && dy >= 0 ? sweeper.hit.body : 0;
  }
  mover.wallSide = hitsWall ? Math.sign(dx) : 0;
  mover.onFloor = hitsLevel && dy >= 0;
  mover.onCeiling = hitsLevel && dy < 0;
  mover.floorId = floorId;
}

/** Keeps a walker on ground that falls away beneath it, which it would otherwise bounce down. */
function cling(mover: Mover, run: number): void {
  if (!sweeper.isNearSlope(Math.min(run, LONGEST_CLING))) return;
  const { y } = sweeper;
  const climb = climbOf(mover);
  sweeper.sweep("y", 1, Math.min(run, LONGEST_CLING) * climb);
  mover.onFloor = sweeper.hit.found && Math.abs(sweeper.hit.drift) * climb >= 1;
  if (mover.onFloor) mover.floorId = sweeper.hit.body;
  else sweeper.y = y;
}

/** A walker that covers more than this in a step flies off a hill. */
const LONGEST_CLING = 256;
