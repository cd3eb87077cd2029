import { type Step, wrap } from "@cosmic/core";
import { Crossing, EPSILON } from "../collision/crossing.ts";
import { type Area, type Obstacle, Obstacles } from "../collision/obstacles.ts";
import { type Solidity, solidityOf } from "../collision/solidity.ts";
import type { Mover } from "./mover.ts";
import { boxOf, collectObstacles } from "./surroundings.ts";

export type Axis = "x" | "y";

/** A box that is in an obstacle by no more than this is still held by it, and not yet inside. */
export const SLOP = 1e-5;

/** Half the size of a box that has none, which would fall through the seams between tiles. */
export const SMALLEST = 1e-3;

/** A move up to this long is given all of its obstacles at once, which is quicker. */
const SHORT_MOVE = 32;

/** What stopped a sweep. */
export class Hit {
  found = false;
  /** See {@link Crossing}. It is infinite where the surface is met squarely. */
  drift = 0;
  length = 0;
  /** The id of a solid body, or 0. */
  body = 0;
}

/** Moves a mover's box along one axis at a time, exactly as far as there is room. */
export class Sweeper {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  ignoresOneWay = false;
  /** The id of a body that the box passes through, or -1. */
  ignoredId = -1;
  /** The mover's own. */
  solidity: Solidity = "none";
  readonly hit = new Hit();
  /** How many movers are pushing or carrying this one, each by the next. */
  readonly level: number;
  #step: Step | undefined;
  #mover: Mover | undefined;
  #inner: Sweeper | undefined;
  readonly #crossing = new Crossing();
  readonly #obstacles = new Obstacles();
  /** Where `#obstacles` is complete. */
  readonly #known: Area = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(level = 0) {
    this.level = level;
  }

  get step(): Step {
    return this.#step as Step;
  }

  get mover(): Mover {
    return this.#mover as Mover;
  }

  /** The sweeper for whatever this one's mover pushes or carries. */
  get inner(): Sweeper {
    this.#inner ??= new Sweeper(this.level + 1);
    return this.#inner;
  }

  /** Takes up a mover's box, which is about to go roughly `dx` and `dy`. */
  begin(step: Step, mover: Mover, dx: number, dy: number): void {
    const box = boxOf(mover);
    this.#step = step;
    this.#mover = mover;
    this.x = box.x;
    this.y = box.y;
    this.halfWidth = Math.max(box.width / 2, SMALLEST);
    this.halfHeight = Math.max(box.height / 2, SMALLEST);
    this.ignoresOneWay = false;
    this.ignoredId = -1;
    this.solidity = solidityOf(mover);
    const isShort = Math.abs(dx) + Math.abs(dy) <= SHORT_MOVE;
    this.#collect(isShort ? dx : 0, isShort ? dy : 0);
  }

  /** Puts the mover where the box now is. */
  commit(): void {
    const { mover } = this;
    const { width, height, wraps } = this.step.space;
    const y = mover.crampedBy ? this.y - mover.crampedBy.height / 2 : this.y;
    mover.x = wraps ? wrap(this.x, width) : this.x;
    mover.y = wraps ? wrap(y, height) : y;
  }

  /** Commits, and lets go of the world. */
  end(): void {
    this.commit();
    this.cancel();
  }

  /** Lets go of the world, and leaves the mover as it was. */
  cancel(): void {
    this.#step = this.#mover = undefined;
  }

  /** Call it once another body has moved, so that the next sweep looks again. */
  forgetObstacles(): void {
    this.#known.left = Number.POSITIVE_INFINITY;
  }

  /** Goes up to `distance` towards `sign`, notes any `hit`, and says how far it went. */
  sweep(axis: Axis, sign: number, distance: number): number {
    const { space } = this.step;
    const isAcross = axis === "x";
    const lap = isAcross ? space.width : space.height;
    // A lane that is clear for one lap of a torus is clear for ever.
    const isLapping = space.wraps && distance > lap;
    const searched = sign * (isLapping ? lap : distance);
    this.#cover(isAcross ? searched : 0, isAcross ? 0 : searched);

    const { hit } = this;
    const crossing = this.#crossing;
    const start = isAcross ? this.x : this.y;
    const half = sign * (isAcross ? this.halfWidth : this.halfHeight);
    let gone = distance;
    let stop = start + sign * distance;
    let firmest = 0;
    hit.found = false;
    for (let at = 0; at < this.#obstacles.count; at++) {
      const obstacle = this.#obstacles.at(at);
      if (obstacle.body === this.ignoredId || !this.#cross(obstacle, isAcross, sign)) continue;
      // A one-way platform holds what comes down on it, or walks up it.
      const isFromAbove = isAcross ? crossing.drift < 0 : sign > 0;
      if (obstacle.oneWay && (this.ignoresOneWay || !isFromAbove)) continue;
      const gap = sign * (crossing.entry - half - start);
      const turn = Math.abs(crossing.drift);
      const slop = isAcross ? SLOP : SLOP + obstacle.rise;
      if (gap > gone + EPSILON || gap * Math.min(turn, 1) < -slop) continue;
      const hold = isAcross ? 0 : this.#holdOf(obstacle);
      // Of two surfaces met at once, the one that is harder to slide along counts, or else the firmer.
      if (hit.found && gap > gone - EPSILON) {
        const other = Math.abs(hit.drift);
        if (turn < other || (turn === other && hold <= firmest + EPSILON)) continue;
      }
      firmest = hold;
      gone = Math.max(gap, 0);
      stop = gap < -slop ? start : crossing.entry - half;
      hit.found = true;
      hit.drift = crossing.drift;
      hit.length = crossing.length;
      hit.body = obstacle.body;
    }
    if (isLapping && !hit.found) stop = wrap(stop, lap);
    if (isAcross) this.x = stop;
    else this.y = stop;
    return gone;
  }

  /** How far the box must go towards `sign` to leave all that it is inside: 0 if it is free. */
  depth(axis: Axis, sign: number): number {
    this.#cover(0, 0);
    const isAcross = axis === "x";
    const crossing = this.#crossing;
    const middle = isAcross ? this.x : this.y;
    const half = isAcross ? this.halfWidth : this.halfHeight;
    let deepest = 0;
    for (let at = 0; at < this.#obstacles.count; at++) {
      const obstacle = this.#obstacles.at(at);
      if (obstacle.oneWay || obstacle.givesWay || !this.#cross(obstacle, isAcross, sign)) continue;
      const entered = half - sign * (crossing.entry - middle);
      const left = half + sign * (crossing.exit - middle);
      if (entered > SLOP && left > SLOP) deepest = Math.max(deepest, left);
    }
    return deepest;
  }

  /** Whether any ground that slopes is within a distance. */
  isNearSlope(distance: number): boolean {
    this.#fill(distance, distance, distance, distance);
    for (let at = 0; at < this.#obstacles.count; at++) {
      if (this.#obstacles.at(at).topSlope !== 0) return true;
    }
    return false;
  }

  /** How firmly a floor holds the box: a map wholly, and a solid by how much of it is beneath. */
  #holdOf({ body, left, right }: Obstacle): number {
    if (body === 0) return Number.POSITIVE_INFINITY;
    return Math.min(right, this.x + this.halfWidth) - Math.max(left, this.x - this.halfWidth);
  }

  #cross(obstacle: Obstacle, isAcross: boolean, sign: number): boolean {
    const { x, y, halfWidth, halfHeight } = this;
    return isAcross
      ? this.#crossing.findHorizontal(obstacle, y - halfHeight, y + halfHeight, sign)
      : this.#crossing.findVertical(obstacle, x - halfWidth, x + halfWidth, sign);
  }

  /** Makes sure that all obstacles on a move are known. */
  #cover(dx: number, dy: number): void {
    const { x, y, halfWidth, halfHeight } = this;
    const known = this.#known;
    const isKnown =
      x - halfWidth + Math.min(dx, 0) - EPSILON > known.left &&
      x + halfWidth + Math.max(dx, 0) + EPSILON < known.right &&
      y - halfHeight + Math.min(dy, 0) - EPSILON > known.top &&
      y + halfHeight + Math.max(dy, 0) + EPSILON < known.bottom;
    if (!isKnown) this.#collect(dx, dy);
  }

  #collect(dx: number, dy: number): void {
    this.#fill(Math.max(-dx, 0), Math.max(-dy, 0), Math.max(dx, 0), Math.max(dy, 0));
  }

  /** Finds the obstacles within some distances of the box's sides. */
  #fill(left: number, top: number, right: number, bottom: number): void {
    const known = this.#known;
    known.left = this.x - this.halfWidth - left - SLOP;
    known.top = this.y - this.halfHeight - top - SLOP;
    known.right = this.x + this.halfWidth + right + SLOP;
    known.bottom = this.y + this.halfHeight + bottom + SLOP;
    this.#obstacles.count = 0;
    collectObstacles(this.step, this.mover, this.solidity, known, this.#obstacles);
  }
}

/** One serves every mover in turn. */
export const sweeper: Sweeper = /* @__PURE__ */ new Sweeper();
