import { type Point, polar, Vector } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { type Collider, colliderOf } from "../geometry/collider.ts";
import { makeCollider } from "../geometry/sweep.ts";
import { Simulation } from "../world/simulation.ts";
import type { Census } from "../world/step.ts";

/** During `interact` the grid answers, from the poses that contacts use. Otherwise all are tried. */
function candidates<B extends Body>(
  census: Census,
  kind: Kind<B>,
  center: Point,
  radius: number,
): [B, Point, Collider][] {
  if (census instanceof Simulation && census.contacts.isOpen) {
    return census.contacts.near(kind, center, radius) as [B, Point, Collider][];
  }
  return census.every(kind).map((body) => [body, body, colliderOf(body)]);
}

function standing(collider: Collider): Collider {
  return { ...collider, travel: new Vector() };
}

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
  const { space } = census;
  const reach = Math.min(radius, Number.MAX_SAFE_INTEGER);
  const blast = makeCollider([new Vector()], reach);
  const touches = (at: Point, collider: Collider): boolean =>
    collider.corners.length === 1 && collider.corners[0]?.length === 0
      ? space.distance(center, at) <= reach + collider.rounding
      : !!blast.touch?.(blast, standing(collider), space.offset(center, at), space);
  return candidates(census, kind, center, reach)
    .filter(([body, at, collider]) => body !== center && touches(at, collider))
    .map(([body]) => body);
}

/**
 * The body of a kind whose centre is nearest a point, the short way round. If the point is itself
 * a body, it is left out.
 * @example const prey = nearest(step, Fish, this);
 */
export function nearest<B extends Body>(census: Census, kind: Kind<B>, to: Point): B | undefined {
  const { space } = census;
  const all = census.every(kind).length;
  // Start at the mean spacing and widen, so that a crowd is not searched whole for each asker.
  for (let radius = Math.sqrt((space.width * space.height) / (all + 1)); ; radius *= 2) {
    const found = candidates(census, kind, to, radius);
    let best: B | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const [body, at] of found) {
      const distance = space.distance(to, at);
      if (body !== to && distance < least) [best, least] = [body, distance];
    }
    if (least <= radius || found.length === all || !Number.isFinite(radius)) return best;
  }
}

/** A straight line from a point. On a torus it carries on round, up to 256 times. */
export interface Ray {
  readonly from: Point;
  /** Degrees. */
  readonly angle: number;
  readonly length: number;
}

/** Where a ray first enters a body. */
export interface RayHit<B extends Body = Body> {
  readonly body: B;
  /** Along the ray; 0 if it starts inside. */
  readonly distance: number;
  readonly point: Vector;
  /** Out of the body's surface. */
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
  // A ray is a point that has just travelled its whole length.
  const beam = makeCollider([new Vector()], 0, travel);
  const end = travel.plus(from);
  const hits: RayHit<B>[] = [];
  for (const [body, at, collider] of candidates(
    census,
    kind,
    travel.times(0.5).plus(from),
    length / 2,
  )) {
    if (body === from) continue;
    const start = beam.touch?.(standing(beam), standing(collider), space.offset(from, at), space);
    const touch = start
      ? { ...start, time: 0 }
      : beam.touch?.(beam, standing(collider), space.offset(end, at), space);
    if (!touch) continue;
    const point = space.wrap(travel.times(touch.time).plus(from));
    hits.push({ body, distance: touch.time * length, point, normal: touch.normal });
  }
  return hits.sort((a, b) => a.distance - b.distance);
}
