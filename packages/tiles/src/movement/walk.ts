import { type Body, type Step, Vector } from "@cosmic/core";
import { EPSILON } from "../collision/crossing.ts";
import { looseBody } from "./floors.ts";
import type { Mover } from "./mover.ts";
import { advance } from "./push.ts";
import { climbOf, eject, LEEWAY } from "./slide.ts";
import { sweeper } from "./sweeper.ts";

/** However fast a diagonal move is, it is cut into no more stages than this. */
const MOST_STAGES = 1024;

/** A walker that covers more than this in a step flies off a hill. */
const LONGEST_CLING = 256;

/** Loose bodies never lie quite flush, so a walker steps over a lip of this share of its height. */
const LIP = 1 / 8;

/** How a mover has met a body. */
export interface Bump {
  /** The middle of the side of the mover that met it. */
  readonly point: Vector;
  /** A unit vector from the mover into the body, along x or y. */
  readonly normal: Vector;
  /** The mover's speed along `normal`, before it was stopped. */
  readonly speed: number;
}

/** A loose body that answers to movers, as a rigid body does. */
export interface Bumpable {
  /** Called after each move of a mover that this body has stopped, or has held up. */
  bumpedBy?(mover: Mover, bump: Bump, step: Step): void;
}

/** The ids of the bodies that stopped the latest walk across, and going up; or 0. */
const stoppers = { wall: 0, ceiling: 0 };

/** Moves a mover by its velocity, notes what stopped it, and takes away its speed into that. */
export function walk(step: Step, mover: Mover): void {
  const dx = mover.vx * step.dt;
  const dy = mover.vy * step.dt;
  const clings = mover.onFloor && dy >= 0 && !mover.topDown;
  sweeper.begin(step, mover, dx, dy);
  eject(sweeper);
  if (sweeper.solidity !== "none") sweeper.commit();
  const { x, y } = sweeper;
  travel(mover, dx, dy);
  if (clings && !mover.onFloor) cling(mover, Math.min(Math.abs(dx), LONGEST_CLING));
  if (mover.isSwept) step.noteTravel(mover, sweeper.x - x, sweeper.y - y);
  sweeper.end();

  const { vx, vy } = mover;
  if (mover.wallSide !== 0) mover.vx = 0;
  if (mover.onFloor || mover.onCeiling) mover.vy = 0;
  const { wall, ceiling } = stoppers;
  if (wall !== 0) bump(step, mover, wall, new Vector(mover.wallSide, 0), Math.abs(vx));
  if (ceiling !== 0) bump(step, mover, ceiling, new Vector(0, -1), -vy);
  if (mover.floorId !== 0) bump(step, mover, mover.floorId, new Vector(0, 1), vy);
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
  let levelId = 0;
  stoppers.wall = 0;
  for (let stage = 0; stage < stages; stage++) {
    if (dx !== 0 && !hitsWall) hitsWall = goAcross(mover, dx / stages, climb);
    if (hitsLevel && dy < 0) continue;
    hitsLevel = advance(sweeper, "y", dy / stages, slip);
    levelId = hitsLevel ? sweeper.hit.body : 0;
  }
  mover.wallSide = hitsWall ? Math.sign(dx) : 0;
  mover.onFloor = hitsLevel && dy >= 0;
  mover.onCeiling = hitsLevel && dy < 0;
  mover.floorId = mover.onFloor ? levelId : 0;
  stoppers.ceiling = mover.onCeiling ? levelId : 0;
}

/** Says whether a wall stopped it. */
function goAcross(mover: Mover, dx: number, climb: number): boolean {
  const end = sweeper.x + dx;
  if (!advance(sweeper, "x", dx, climb)) return false;
  const wall = sweeper.hit.body;
  const mayBeLip = mover.onFloor && (mover.looseFoothold || looseBody(sweeper.step, wall));
  if (mayBeLip && !mover.topDown && stepsOver(end - sweeper.x, mover.height * LIP)) return false;
  stoppers.wall = wall;
  return true;
}

function stepsOver(dx: number, height: number): boolean {
  const { x, y } = sweeper;
  sweeper.sweep("y", -1, height);
  const isClear = sweeper.sweep("x", Math.sign(dx), Math.abs(dx)) > EPSILON && !sweeper.hit.found;
  const [lip, over] = [sweeper.y - y, sweeper.x - x];
  sweeper.x = x;
  sweeper.y = y;
  if (!isClear) return false;
  // The way is clear, so go again with any riders.
  advance(sweeper, "y", lip, 0);
  advance(sweeper, "x", over, 0);
  advance(sweeper, "y", -lip, 0);
  return true;
}

/** Keeps a walker on ground that falls away beneath it, which it would otherwise bounce down. */
function cling(mover: Mover, run: number): void {
  if (!sweeper.isNearSlope(run)) return;
  const { y, hit } = sweeper;
  const climb = climbOf(mover);
  const drop = sweeper.sweep("y", 1, run * climb);
  mover.onFloor = hit.found && Math.abs(hit.drift) * climb >= 1;
  if (mover.onFloor) mover.floorId = hit.body;
  if (mover.onFloor && sweeper.solidity === "none") return;
  sweeper.y = y;
  // A solid mover goes down again with its riders.
  if (mover.onFloor) advance(sweeper, "y", drop, 0);
}

function bump(step: Step, mover: Mover, id: number, normal: Vector, speed: number): void {
  const body: (Body & Bumpable) | undefined = looseBody(step, id);
  if (!body) return;
  // A ceiling on its way down would otherwise catch up with it again and again.
  if (normal.y < 0 && mover.gravity > 0) mover.vy = Math.max(body.vy, 0);
  const side = new Vector((normal.x * mover.width) / 2, (normal.y * mover.height) / 2);
  body.bumpedBy?.(mover, { point: side.plus(mover), normal, speed }, step);
}
