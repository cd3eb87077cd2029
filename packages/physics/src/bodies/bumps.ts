import { type BoxBody, clamp, type Space, Vector } from "@cosmic/core";
import type { Geometry } from "../shapes/geometry.ts";
import { RADIANS } from "../units.ts";
import type { RigidBody } from "./rigid-body.ts";

/** A `Mover` of the tiles package, as far as physics needs to know it. */
export interface Walker extends BoxBody {
  readonly gravity: number;
  /** Defaults to its area, as if its density were 1. */
  readonly mass?: number;
}

/** How a mover has been stopped by a body. */
export interface Bump {
  /** From the mover into the body, along x or y. */
  readonly normal: Vector;
  /** The mover's speed that way. */
  readonly speed: number;
}

/** No mover presses on a body with more than this many times the body's own weight. */
const MOST_WEIGHTS = 20;

/**
 * Gives a body the push of a mover that has walked into it, landed on it or stands on it.
 * @returns The impulse of the push.
 */
export function takeBump(
  body: RigidBody,
  geometry: Geometry,
  mover: Walker,
  { normal, speed }: Bump,
  { space, dt }: { readonly space: Space; readonly dt: number },
): number {
  const { mass, inertia } = body;
  const moverMass = mover.mass ?? mover.width * mover.height;
  const center = new Vector(geometry.centerX, geometry.centerY);
  // The mover pushes with its nearest part, so it slides a low crate along and topples a tall one.
  const away = space.offset(body.toMap(center), mover);
  const x = clamp(0, away.x - mover.width / 2, away.x + mover.width / 2);
  const y = clamp(0, away.y - mover.height / 2, away.y + mover.height / 2);
  const arm = new Vector(x, y);
  const at = arm.rotated(-body.angle).plus(center);
  const lever = arm.cross(normal);

  const isFloor = normal.y > 0 && mover.gravity > 0;
  const weight = isFloor ? mover.gravity * Math.min(moverMass, MOST_WEIGHTS * mass) : 0;
  if (isFloor) body.applyForce(normal.times(weight), at);
  const retreat = normal.dot(body.velocity) + body.spin * RADIANS * lever;
  const closing = isFloor ? speed - mover.gravity * dt - Math.max(retreat, 0) : speed - retreat;
  const give = 1 / moverMass + 1 / mass + (body.fixedRotation ? 0 : (lever * lever) / inertia);
  const impulse = Math.max(closing, 0) / give;
  if (impulse > 0) body.applyImpulse(normal.times(impulse), at);
  // It goes on at the speed that they now share. One that speeds up slowly would otherwise stall.
  if (normal.y === 0 || mover.gravity === 0) {
    const kept = Math.max(speed - impulse / moverMass, 0);
    mover.velocity = mover.velocity.plus(normal.times(kept));
  }
  return impulse + weight * dt;
}
