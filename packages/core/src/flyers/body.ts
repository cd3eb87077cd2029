import { cosDeg, type Point, sinDeg, Vector, wrap, wrapAngle } from "@cosmic/math";
import type { Step } from "../world/step.ts";
import { Flyer } from "./flyer.ts";

/** Hidden from saves and comparisons, because it matters to drawing and is not state. */
export const TELEPORTS: unique symbol = /* @__PURE__ */ Symbol("teleports");

export function teleportsOf(body: Body): number {
  return (body as { [TELEPORTS]?: number })[TELEPORTS] ?? 0;
}

/**
 * A flyer with a place, which drifts, spins, wraps and touches others as a circle.
 * @example
 * class Rock extends Body {
 *   radius = 40;
 *
 *   draw() {
 *     return circle(this.radius);
 *   }
 * }
 */
export abstract class Body extends Flyer {
  /**
   * How far from its centre a body of this class ever draws, lights included. One that is further
   * than this from the picture is not asked to draw, which saves time in a crowd. Without it, all are.
   * @example static override reach = 24;
   */
  declare static reach?: number;

  // Plain numbers, because allocating a vector for every move is half as slow again.
  /** Its centre, rightwards from the left of the map. */
  declare x: number;
  /** Its centre, downwards from the top of the map. */
  declare y: number;
  /** Velocity rightwards, per second. */
  declare vx: number;
  /** Velocity downwards, per second. */
  declare vy: number;
  /** Degrees: 0 points right and 90 down. */
  declare angle: number;
  /** Degrees per second, clockwise. */
  declare spin: number;
  /** How far from its centre it touches others. */
  declare radius: number;

  constructor() {
    super();
    // V8 defines a base class's fields many times more slowly once it has five subclasses.
    // Assignments stay quick.
    this.x = 0;
    this.y = 0;
    this.vx = 0;
    this.vy = 0;
    this.angle = 0;
    this.spin = 0;
    this.radius = 0;
  }

  /** `x` and `y` as a vector. Any point may be assigned to it. */
  get position(): Vector {
    return new Vector(this.x, this.y);
  }

  set position({ x, y }: Point) {
    this.x = x;
    this.y = y;
  }

  /** `vx` and `vy` as a vector. Any point may be assigned to it. */
  get velocity(): Vector {
    return new Vector(this.vx, this.vy);
  }

  set velocity({ x, y }: Point) {
    this.vx = x;
    this.vy = y;
  }

  /** Adds speed along the way it faces, or along another angle. */
  accelerate(speed: number, angle: number = this.angle): void {
    this.vx += speed * cosDeg(angle);
    this.vy += speed * sinDeg(angle);
  }

  /** Turns clockwise, keeping the angle in [0, 360). */
  rotate(degrees: number): void {
    this.angle = wrapAngle(this.angle + degrees);
  }

  /** Goes somewhere without being drawn on the way there. */
  teleport(to: Point): void {
    this.position = to;
    Object.defineProperty(this, TELEPORTS, { value: teleportsOf(this) + 1, writable: true });
  }

  /**
   * Makes it touch whatever lies anywhere along this step's move, whatever its outline, so that it
   * cannot pass through a thin thing between two steps.
   */
  isSwept?(): boolean;

  /** Drifts, spins and wraps. An override steers first, and then calls `super.move(step)`. */
  override move(step: Step): void {
    const { dt, space } = step;
    if (this.isSwept) step.noteTravel(this, this.vx * dt, this.vy * dt);
    const x = this.x + this.vx * dt;
    const y = this.y + this.vy * dt;
    this.x = space.wraps ? wrap(x, space.width) : x;
    this.y = space.wraps ? wrap(y, space.height) : y;
    if (this.spin !== 0) this.rotate(this.spin * dt);
  }
}

/** Says which of a body's fields would keep its contacts from being found, if any. */
export function poseFault(body: Body): string | undefined {
  const { x, y, radius } = body;
  if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(radius)) {
    return radius < 0 ? `radius: expected 0 or more, found ${radius}` : undefined;
  }
  const field = !Number.isFinite(x) ? "x" : !Number.isFinite(y) ? "y" : "radius";
  return `${field}: expected a finite number, found ${body[field]}`;
}
