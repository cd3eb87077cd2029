import { type Point, polar, type Space, type Vector } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { circleCollider, farthestCorner, isRound, shortLength } from "../geometry/collider.ts";
import { touches } from "../geometry/quick-test.ts";
import { collide } from "../geometry/sweep.ts";
import type { Census } from "../world/step.ts";
import { CapturedPlacements, type Placements } from "./placements.ts";
import { cacheOf } from "./search-of.ts";

/**
 * The bodies of a kind with any part within a radius of a point, oldest first. If the point is
 * itself a body, it is left out.
 * @example for (const rock of within(step, Rock, this, 200)) step.remove(rock);
 */
export function within<B extends Body>(
  census: Census,
  kind: Kind<B>,
  center: Point,
  radius: number,
): B[] {
  const reach = Math.min(radius, Number.MAX_SAFE_INTEGER);
  const cache = cacheOf(census, kind);
  const circles = cache.circlesWithin(center, reach);
  if (circles) return circles as B[];
  const search = cache.search();
  const { space } = census;
  const { placements } = search;
  const { slots, count } = search.inBox(center, reach, reach);
  const found: B[] = [];
  for (let at = 0; at < count; at++) {
    const slot = slots[at]!;
    if (search.body(slot) === center) continue;
    if (isBodyNear(placements, slot, center, reach, space)) found.push(search.handOut(slot) as B);
  }
  return found;
}

function isBodyNear(
  placements: Placements,
  slot: number,
  center: Point,
  radius: number,
  space: Space,
): boolean {
  const size = placements.radius(slot);
  if (!Number.isNaN(size)) return distance(center, placements.center(slot), space) <= radius + size;
  const collider = placements.collider(slot);
  const offset = space.offset(center, placements.center(slot));
  if (isRound(collider)) return offset.length <= radius + collider.rounding;
  const reach = Math.abs(radius) + farthestCorner(collider.corners);
  return touches(circleCollider(radius), collider, offset, reach, space);
}

function distance(from: Point, to: Point, space: Space): number {
  return shortLength(to.x - from.x, to.y - from.y, space);
}

/**
 * The body of a kind whose centre is nearest a point, the short way round. If the point is itself
 * a body, it is left out.
 * @example const prey = nearest(step, Fish, this);
 */
export function nearest<B extends Body>(census: Census, kind: Kind<B>, to: Point): B | undefined {
  const search = cacheOf(census, kind).search();
  const { space } = census;
  const best = search.nearest(to, (slot) =>
    search.body(slot) === to ? Infinity : distance(to, search.placements.center(slot), space),
  );
  return best < 0 ? undefined : (search.handOut(best) as B);
}

/** A straight line from a point. On a torus it carries on round, up to 256 times. */
export interface Ray {
  /** Where it starts. */
  readonly from: Point;
  /** Its direction, in degrees. */
  readonly angle: number;
  /** How far it goes. */
  readonly length: number;
}

/** Where a ray first enters a body. */
export interface RayHit<B extends Body = Body> {
  /** What it hit. */
  readonly body: B;
  /** How far along the ray the hit is; 0 if the ray starts inside the body. */
  readonly distance: number;
  /** Where the hit is, on the map. */
  readonly point: Vector;
  /** A unit vector out of the body's surface at the hit. */
  readonly normal: Vector;
}

/**
 * Every body of a kind in a ray's path, once each, nearest first. If the ray starts from a body,
 * that one is left out.
 * @example const [hit] = rayCast(step, Rock, { from: this, angle: this.angle, length: 500 });
 */
export function rayCast<B extends Body>(census: Census, kind: Kind<B>, ray: Ray): RayHit<B>[] {
  const { space } = census;
  const { from, length } = ray;
  if (!(length >= 0 && Number.isFinite(length))) {
    throw new RangeError(`expected a ray of finite length, found ${length}`);
  }
  const travel = polar(ray.angle, length);
  const origin = circleCollider(0);
  // A ray is a point that has just travelled its whole length.
  const beam = circleCollider(0, travel.x, travel.y);
  const end = travel.plus(from);
  const search = cacheOf(census, kind).search();
  const { slots, count } = search.alongLine(from, travel, space);
  const { placements } = search;
  const middle = placements instanceof CapturedPlacements && travel.times(0.5).plus(from);
  const hits: RayHit<B>[] = [];
  for (let at = 0; at < count; at++) {
    const slot = slots[at]!;
    if (search.body(slot) === from) continue;
    const center = placements.center(slot);
    // During `interact`, this settles a circle that only grazes an end. Replays depend on it.
    if (middle && distance(middle, center, space) > length / 2 + placements.radius(slot)) continue;
    const collider = placements.collider(slot);
    const offset = space.offset(from, center);
    const reach = farthestCorner(collider.corners) + collider.rounding;
    const start = offset.length <= reach + 1 && collide(origin, collider, offset, space);
    const manifold = start || collide(beam, collider, space.offset(end, center), space);
    if (!manifold) continue;
    const time = start ? 0 : manifold.time;
    hits.push({
      body: search.handOut(slot) as B,
      distance: time * length,
      point: space.wrap(travel.times(time).plus(from)),
      normal: manifold.normal,
    });
  }
  return hits.sort((a, b) => a.distance - b.distance);
}
