import { type Body, clamp, type Space, type Vector } from "@cosmic/core";

/** A body as another sees it: where it is and how it moves, the short way round. */
export interface Blip {
  readonly body: Body;
  readonly offset: Vector;
  readonly drift: Vector;
}

export function blipOf(body: Body, from: Body, space: Space): Blip {
  return { body, offset: space.offset(from, body), drift: body.velocity.minus(from.velocity) };
}

/** How near something at `offset` comes to the origin within some seconds. */
export function closestPass(offset: Vector, drift: Vector, seconds: number): number {
  const when = clamp(-offset.dot(drift) / (drift.dot(drift) || 1), 0, seconds);
  return offset.plus(drift.times(when)).length;
}
