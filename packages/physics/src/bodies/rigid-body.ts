import {
  Body,
  cosDeg,
  type Drawing,
  type Point,
  type Space,
  type Step,
  type Style,
  sinDeg,
  Vector,
} from "@cosmic/core";
import {
  DRAW_OUTLINE,
  PIECES,
  type Pieces,
  SOLVED_CONTACTS,
  type SolvedContact,
} from "@cosmic/core/internal";
import { fault } from "../faults.ts";
import { compile } from "../shapes/compile.ts";
import { drawShape } from "../shapes/draw.ts";
import type { Geometry } from "../shapes/geometry.ts";
import { circleShape, type RigidShape } from "../shapes/shape.ts";
import { RADIANS } from "../units.ts";
import { type Bump, takeBump, type Walker } from "./bumps.ts";
import { ADVANCE, BUMPS, simulatorFor, TOUCHES } from "./simulator.ts";

const NO_SHAPE: RigidShape = /* @__PURE__ */ Object.freeze([]);

/**
 * A body that falls, collides, stacks and can be joined. The world needs one {@link Physics},
 * which moves it after `move` and before `interact`. Rules may set any of its fields at any time.
 * @example
 * class Crate extends RigidBody {
 *   shape = boxShape(32, 32);
 *
 *   draw() {
 *     return outlineOf(this, { fill: "peru" });
 *   }
 * }
 */
export abstract class RigidBody extends Body {
  /** Its outline. With none, it is a circle of its `radius`. */
  declare shape: RigidShape;
  /** Whether it stays where it is put, as ground does. Its velocity is not used. */
  declare isFixed: boolean;
  /** Whether it moves by its velocity and spin alone, as a lift does. Nothing can stop it. */
  declare isKinematic: boolean;
  /** Whether others pass through it. `onContact` still reports them. */
  declare isSensor: boolean;
  /** Whether hits, joints and forces leave its spin as it is. */
  declare fixedRotation: boolean;
  /** Mass for each square pixel. Defaults to 1. */
  declare density: number;
  /** From 0, for ice. Two bodies use the geometric mean of theirs. Defaults to 0.6. */
  declare friction: number;
  /** How well it bounces, from 0 to 1. Two bodies use the higher of theirs. Defaults to 0. */
  declare restitution: number;
  /** How quickly it slows by itself. At 1, about a third of its speed is left after a second. */
  declare damping: number;
  /** Like `damping`, for its spin. */
  declare spinDamping: number;
  /** Its share of the world's gravity. Defaults to 1. */
  declare gravityScale: number;
  /** Whether it may sleep when it has been at rest for half a second. Defaults to true. */
  declare canSleep: boolean;
  /** Whether it is asleep. Set it to false to wake it. */
  declare isAsleep: boolean;
  /** The force rightwards that the next step will apply, and then clear. */
  declare forceX: number;
  /** The force downwards that the next step will apply, and then clear. */
  declare forceY: number;
  /** The clockwise torque, in force times pixels, that the next step will apply, and then clear. */
  declare torque: number;
  /** Each query asks every body how far it reaches, so the answer is kept at hand. */
  #queried: { shape: RigidShape; radius: number; pieces: Pieces } | undefined;

  constructor() {
    super();
    // Assigned, since V8 is slow to define the fields of a base class that has many subclasses.
    this.shape = NO_SHAPE;
    this.isFixed = false;
    this.isKinematic = false;
    this.isSensor = false;
    this.fixedRotation = false;
    this.density = 1;
    this.friction = 0.6;
    this.restitution = 0;
    this.damping = 0;
    this.spinDamping = 0;
    this.gravityScale = 1;
    this.canSleep = true;
    this.isAsleep = false;
    this.forceX = 0;
    this.forceY = 0;
    this.torque = 0;
  }

  /**
   * Says which bodies it passes through, with no contact. One of a pair saying so is enough.
   * @example
   * ignores(other: RigidBody) {
   *   return other instanceof Debris;
   * }
   */
  ignores?(other: RigidBody): boolean;

  /** Its density times its area. */
  get mass(): number {
    return this.density * geometryOf(this).area;
  }

  /** Its moment of inertia about its centre of mass. */
  get inertia(): number {
    return this.density * geometryOf(this).inertia;
  }

  /**
   * Pushes it throughout the next step.
   * @param force Mass times pixels per second squared, along the map's axes.
   * @param at A point in the body's own coordinates. Defaults to its centre of mass.
   */
  applyForce(force: Point, at?: Point): void {
    this.forceX += force.x;
    this.forceY += force.y;
    if (at) this.torque += armTo(this, at).cross(force);
  }

  /**
   * Hits it, which changes its velocity and spin at once.
   * @param impulse Mass times pixels per second, along the map's axes.
   * @param at A point in the body's own coordinates. Defaults to its centre of mass.
   */
  applyImpulse(impulse: Point, at?: Point): void {
    if (this.isFixed || this.isKinematic) return;
    const { mass } = this;
    if (!(mass > 0)) throw masslessFault(this);
    this.vx += impulse.x / mass;
    this.vy += impulse.y / mass;
    if (!at || this.fixedRotation) return;
    this.spin += armTo(this, at).cross(impulse) / this.inertia / RADIANS;
  }

  /** A point of the map in the body's own coordinates, which its shape and its drawing use. */
  toLocal(point: Point, space: Space): Vector {
    return space.offset(this, point).rotated(-this.angle);
  }

  /** The place on the map of a point in the body's own coordinates. It is not wrapped. */
  toMap({ x, y }: Point): Vector {
    const cos = cosDeg(this.angle);
    const sin = sinDeg(this.angle);
    return new Vector(this.x + x * cos - y * sin, this.y + x * sin + y * cos);
  }

  /** The place to read input and apply forces. `Physics` does the moving. */
  override move(_step: Step): void {}

  /** Makes sure that there is a `Physics` to move it, even one that a modal has paused. */
  override beginInteractions(step: Step): void {
    simulatorFor(this, step)[ADVANCE](step);
  }

  /** How it blocks a `Mover` of the tiles package. Override it for debris that nobody trips on. */
  solidity(): "solid" | "oneWay" | "none" {
    return this.isSensor ? "none" : this.shape[0]?.isOneWay ? "oneWay" : "solid";
  }

  /** @internal The tiles package calls it. */
  bumpedBy(mover: Walker, bump: Bump, step: Step): void {
    if (this.isFixed || this.isKinematic || step.isPaused(this)) return;
    const impulse = takeBump(this, geometryOf(this), mover, bump, step);
    simulatorFor(this, step)[BUMPS](step).push({ mover, body: this, normal: bump.normal, impulse });
  }

  /** @internal */
  [DRAW_OUTLINE](style?: Style): Drawing {
    return drawShape(shapeOf(this), style);
  }

  /** @internal */
  [PIECES](): Pieces {
    if (
      !this.#queried ||
      this.shape !== this.#queried.shape ||
      this.radius !== this.#queried.radius
    ) {
      this.#queried = { shape: this.shape, radius: this.radius, pieces: geometryOf(this) };
    }
    return this.#queried.pieces;
  }

  /** @internal */
  [SOLVED_CONTACTS](body: Body, step: Step): SolvedContact[] {
    return simulatorFor(this, step)[TOUCHES](body, step);
  }
}

function armTo(body: RigidBody, { x, y }: Point): Vector {
  const { centerX, centerY } = geometryOf(body);
  return new Vector(x - centerX, y - centerY).rotated(body.angle);
}

export function masslessFault(body: RigidBody): RangeError {
  return geometryOf(body).area > 0
    ? fault(body, "density", `expected a finite number above 0, found ${body.density}`)
    : fault(body, "shape", "has no area, so the body must be fixed or kinematic");
}

const circles: WeakMap<RigidBody, RigidShape> = /* @__PURE__ */ new WeakMap();

function shapeOf(body: RigidBody): RigidShape {
  if (body.shape?.length !== 0) return body.shape;
  if (circles.get(body)?.[0]?.radius !== body.radius) circles.set(body, circleShape(body.radius));
  return circles.get(body)!;
}

export function geometryOf(body: RigidBody): Geometry {
  const shape = shapeOf(body);
  const isCircle = shape !== body.shape;
  if (isCircle && body.radius === 0) throw fault(body, "shape", "is missing, and `radius` is 0");
  try {
    return compile(shape);
  } catch (error) {
    throw fault(body, isCircle ? "radius" : "shape", (error as Error).message);
  }
}
