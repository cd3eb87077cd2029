import {
  type Census,
  circle,
  type Drawing,
  Flyer,
  line,
  type Point,
  place,
  type Step,
  turnBetween,
  Vector,
  type View,
} from "@cosmic/core";
import { describe, INSPECT } from "@cosmic/core/internal";
import { RigidBody } from "../bodies/rigid-body.ts";
import { checkFields, checkNumber, FINITE, fault, LIMIT } from "../faults.ts";
import type { Constraint } from "./constraint.ts";

export const CONSTRAIN: unique symbol = /* @__PURE__ */ Symbol("constrain");
export const CHECK: unique symbol = /* @__PURE__ */ Symbol("check");

const ORIGIN: Vector = /* @__PURE__ */ new Vector();

/**
 * A flyer that holds two rigid bodies together, or one to the map. It leaves when either body does.
 * @example step.add(new HingeJoint()).join(step, wall, door, { x: 200, y: 100 });
 */
export abstract class Joint extends Flyer {
  /** The first body's id, or 0 for the map. */
  declare bodyA: number;
  /** The second body's id. */
  declare bodyB: number;
  /** Where it holds the first body, in that body's own coordinates, or a point of the map. */
  declare anchorA: Vector;
  /** Where it holds the second body, in that body's own coordinates. */
  declare anchorB: Vector;
  /** The second body's angle less the first's, when the joint's own angle is 0. */
  declare restAngle: number;
  /** Whether the two bodies collide with each other. Defaults to false. */
  declare collides: boolean;
  /** It breaks when `force` is more than this. */
  declare breakForce: number;
  /** It breaks when `torque` is more than this. */
  declare breakTorque: number;
  /** How hard it pulled or pushed in the latest step, on average. Setting it does nothing. */
  declare force: number;
  /** How hard it twisted in the latest step, on average. Setting it does nothing. */
  declare torque: number;
  /** Whether its bodies have been seen. Until then, a missing one is a mistake. */
  declare isJoined: boolean;

  constructor() {
    super();
    // Assigned, as in RigidBody.
    this.bodyA = 0;
    this.bodyB = 0;
    this.anchorA = ORIGIN;
    this.anchorB = ORIGIN;
    this.restAngle = 0;
    this.collides = false;
    this.breakForce = Infinity;
    this.breakTorque = Infinity;
    this.force = 0;
    this.torque = 0;
    this.isJoined = false;
  }

  /** Called when it breaks. It has been removed, and leaves when the phase ends. */
  onBreak?(step: Step): void;

  /** @internal Tells the solver what it holds. */
  abstract [CONSTRAIN](constraint: Constraint): void;

  /** @internal */
  [CHECK](): void {
    checkFields<Joint>(this, LIMIT, ["breakForce", "breakTorque"]);
    checkFields<Joint>(this, FINITE, ["restAngle"]);
    for (const field of ["anchorA", "anchorB"] as const) {
      checkNumber(this, `${field}.x`, this[field]?.x, FINITE);
      checkNumber(this, `${field}.y`, this[field]?.y, FINITE);
    }
  }

  /** @internal Its two anchors, and a line from body to body by way of them. */
  [INSPECT](view: View): Drawing {
    const ends = this.ends(view);
    const style = { stroke: "#4df", lineWidth: 1 / view.zoom, layer: 1001 };
    const [a, b] = [this.bodyA, this.bodyB].map((id, end) => {
      const [body, anchor] = [view.find(RigidBody, id), ends[end]];
      return body && anchor && !body.isFixed ? [view.space.offset(anchor, body).plus(anchor)] : [];
    });
    const ring = circle(3 / view.zoom, style);
    return [line([...a!, ...ends, ...b!], style), ends.map(({ x, y }) => place(ring, { x, y }))];
  }

  /**
   * Joins two bodies as they stand now. Both must have been added.
   * @param a A body, or a point of the map.
   * @param at The place of the joint on the map. Defaults to `a` if it is a point, or else to `b`.
   */
  join(step: Step, a: RigidBody | Point, b: RigidBody, at?: Point): this {
    const point = at ?? (a instanceof RigidBody ? b : a);
    return this.attach(step, a, b, point, point);
  }

  /** Like `join`, with a place on the map for each end. */
  protected attach(step: Step, a: RigidBody | Point, b: RigidBody, atA: Point, atB: Point): this {
    const first = a instanceof Flyer || !a ? present(this, "bodyA", a, step) : undefined;
    this.bodyA = first?.id ?? 0;
    this.bodyB = present(this, "bodyB", b, step).id;
    this.anchorA = first?.toLocal(atA, step.space) ?? new Vector(atA.x, atA.y);
    this.anchorB = b.toLocal(atB, step.space);
    this.restAngle = turnBetween(first?.angle ?? 0, b.angle);
    this.isJoined = true;
    return this;
  }

  /**
   * Where its two anchors are on the map, for drawing. The second is the copy nearest to the first.
   * It gives an empty list if a body has just left.
   * @example draw(view: View) { return line(this.ends(view), { stroke: "tan" }); }
   */
  ends(census: Census): Vector[] {
    const from = this.bodyA ? placeOf(census, this.bodyA, this.anchorA) : this.anchorA;
    const to = placeOf(census, this.bodyB, this.anchorB);
    return from && to ? [from, census.space.offset(from, to).plus(from)] : [];
  }
}

/** A picture shows bodies between two steps, so a view is given the point a little earlier too. */
function placeOf(census: Census | View, id: number, anchor: Vector): Vector | undefined {
  const body = census.find(RigidBody, id);
  if (!body || body.isFixed || !("blend" in census)) return body?.toMap(anchor);
  const lag = (1 - census.blend) * census.dt;
  return body.toMap(anchor.rotated(-body.spin * lag)).minus(body.velocity.times(lag));
}

function present(joint: Joint, field: string, body: unknown, step: Step): RigidBody {
  if (!(body instanceof RigidBody)) {
    throw fault(joint, field, `expected a rigid body, found ${describe(body)}`);
  }
  if (step.isRemoved(body)) {
    throw fault(joint, field, `this ${body.constructor.name} has not been added, or has left`);
  }
  return body;
}
