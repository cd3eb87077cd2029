import { clamp, type Point, Vector } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";
import { colliderOf } from "../flyers/outlines.ts";
import type { Contact } from "./contact.ts";

/**
 * Moves a body out of what it touches, leaving its velocity alone. Two bodies that each take a
 * `share` of one half end up just touching.
 * @example step.onContact(this, Wall, (_, contact) => separate(this, contact));
 */
export function separate(body: Body, contact: Contact, share = 1): void {
  const { x, y } = contact.time < 1 ? contact.position : body;
  const { normal } = contact;
  const distance = contact.depth * share;
  body.position = new Vector(x + normal.x * distance, y + normal.y * distance);
}

/**
 * Moves a body out of what it hit and reflects its velocity, unless it is already leaving.
 * @param options `restitution` is the share of its speed that it keeps, by default 1; `surface` is
 * the velocity of what it hit, by default none.
 * @example step.onFirstContact(this, Brick, (_, contact) => bounce(this, contact));
 */
export function bounce(
  body: Body,
  contact: Contact,
  options: { readonly restitution?: number; readonly surface?: Point } = {},
): void {
  const { restitution = 1, surface = new Vector() } = options;
  separate(body, contact);
  const closing = -body.velocity.minus(surface).dot(contact.normal);
  if (closing <= 0) return;
  body.velocity = body.velocity.plus(contact.normal.times(closing * (1 + restitution)));
}

/** Walls at these coordinates. A side that is left out is open. */
export interface Walls {
  /** The least x that a body may reach. */
  readonly left?: number;
  /** The least y that a body may reach. */
  readonly top?: number;
  /** The greatest x that a body may reach. */
  readonly right?: number;
  /** The greatest y that a body may reach. */
  readonly bottom?: number;
}

/**
 * Puts a body back between walls, and says whether it had reached one.
 * @param options `restitution` is the share of its speed into a wall that it bounces back with.
 * The default, 0, stops it.
 * @example keepInside(this, { left: 0, top: 0, right: step.space.width }, { restitution: 1 });
 */
export function keepInside(
  body: Body,
  walls: Walls,
  options: { readonly restitution?: number } = {},
): boolean {
  const { left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = walls;
  const { restitution = 0 } = options;
  const { corners, rounding } = colliderOf(body);
  const between = (axis: "x" | "y", low: number, high: number): number => {
    const spread = corners.filter((_, at) => at % 2 === (axis === "x" ? 0 : 1));
    const [least, most] = [Math.min(...spread) - rounding, Math.max(...spread) + rounding];
    return clamp(body[axis], low - least, high - most);
  };
  const inside = new Vector(between("x", left, right), between("y", top, bottom));
  const push = inside.minus(body);
  body.position = inside;
  if (push.x * body.vx < 0) body.vx = 0 - body.vx * restitution;
  if (push.y * body.vy < 0) body.vy = 0 - body.vy * restitution;
  return push.x !== 0 || push.y !== 0;
}
