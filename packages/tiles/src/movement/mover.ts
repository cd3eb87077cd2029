import { Body, type Point, type Size, type Step } from "@cosmic/core";
import { ADDED_FIELDS } from "@cosmic/core/internal";
import { MoverBase, type Solidity } from "../collision/solidity.ts";
import { type Foothold, followFloor, liftOf, looseBody, noteFoothold } from "./floors.ts";
import { steerAlong } from "./follow.ts";
import { settleSize, trySize } from "./size.ts";
import { SLOP, sweeper } from "./sweeper.ts";
import { walk } from "./walk.ts";

/**
 * An upright box that stops at, and slides along, the solid parts of every {@link TileMap} and
 * every solid body. Leave its `angle` at 0.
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
export abstract class Mover extends MoverBase {
  /** @internal */
  static [ADDED_FIELDS] = ["settledWidth", "settledHeight", "crampedBy", "looseFoothold"];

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
  /** The id of the body that it stands on, or 0. */
  declare floorId: number;
  /** Whether a {@link Solid} has squeezed it against something since it last moved. */
  declare crushed: boolean;
  /** @internal Its width when it last moved. */
  declare settledWidth: number;
  /** @internal Its height when it last moved. */
  declare settledHeight: number;
  /** @internal How much of its size there was no room for. */
  declare crampedBy: Size | null;
  /** @internal */
  declare looseFoothold: Foothold | null;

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
    this.settledWidth = 0;
    this.settledHeight = 0;
    this.crampedBy = null;
    this.looseFoothold = null;
  }

  /** Whether its last move was stopped going left or right. */
  get onWall(): boolean {
    return this.wallSide !== 0;
  }

  /** Define it to make a mover that others stand on and are stopped by, such as a crate. */
  solidity?(): Solidity;

  /**
   * Define it to let a mover that walks into this solid one push it along.
   * @example isPushedBy(mover: Mover) { return mover instanceof Hero; }
   */
  isPushedBy?(mover: Mover): boolean;

  /**
   * Falls, moves and slides, and loses any speed into what stopped it. If it starts inside a
   * solid, it leaves by the shortest way. An override steers, and then calls `super.move(step)`.
   */
  override move(step: Step): void {
    if (this.floorId !== 0 && this.vy < 0) this.vy += liftOf(step, this);
    this.vy += this.gravity * step.dt;
    if (!Number.isFinite(this.x + this.y + this.vx * step.dt + this.vy * step.dt)) {
      const found = `${this.x}, ${this.y} and ${this.vx}, ${this.vy}`;
      throw new RangeError(`expected a finite position and velocity, found ${found}`);
    }
    if (this.looseFoothold) followFloor(step, this);
    if (step.engine >= 2) settleSize(step, this);
    walk(step, this);
    if (this.floorId !== 0 || this.looseFoothold) noteFoothold(step, this);
    this.crushed = false;
  }

  /** Keeps up with a floor that moved after it did. An override should call it through `super`. */
  override beginInteractions(step: Step): void {
    if (this.looseFoothold) followFloor(step, this);
  }

  /**
   * Lets go of the one-way platform that it stands on.
   * @returns false, having done nothing, if it stands on anything else.
   */
  dropThrough(step: Step): boolean {
    if (!this.onFloor) return false;
    followFloor(step, this);
    // A loose platform on its way up catches what is only just below its top.
    const rise = Math.max(-(looseBody(step, this.floorId)?.vy ?? 0) * step.dt, 0);
    const depth = Math.max(this.height / 16, 10 * SLOP) + rise;
    sweeper.begin(step, this, 0, depth);
    sweeper.ignoresOneWay = true;
    const drops = sweeper.sweep("y", 1, depth) > SLOP;
    sweeper.end();
    if (!drops) return false;
    // A platform on its way down would otherwise get beneath it again.
    this.vy = Math.max(this.vy, step.find(Body, this.floorId)?.vy ?? 0);
    this.onFloor = false;
    this.floorId = 0;
    return true;
  }

  /**
   * Changes its size and keeps its feet in place, or its middle if it is `topDown`. It edges away
   * from a wall or a ceiling if it must.
   * @returns false, having done nothing, if there is no room.
   * @example this.resize(step, { height: held.crouch ? 14 : 24 });
   */
  resize(step: Step, size: Partial<Size>): boolean {
    return trySize(step, this, size, true);
  }

  /** Whether {@link Mover.resize} would find room for a size. It changes nothing. */
  hasRoomFor(step: Step, size: Partial<Size>): boolean {
    return trySize(step, this, size, false);
  }

  /**
   * Sets its velocity to follow a path from {@link TileMap.findPath}, and removes from the list
   * each point that it has reached. Call it before each move.
   * @returns whether it has reached the end.
   */
  followPath(step: Step, path: Point[], speed: number): boolean {
    return steerAlong(step, this, path, speed);
  }
}
