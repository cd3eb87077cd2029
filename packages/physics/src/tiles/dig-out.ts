import { clamp, type Point, type Step, Vector } from "@cosmic/core";
import type { TileMap } from "@cosmic/tiles";
import { geometryOf, RigidBody } from "../bodies/rigid-body.ts";
import { Joint } from "../joints/joint.ts";
import type { Geometry } from "../shapes/geometry.ts";
import { Surface } from "../shapes/piece.ts";

/** How many tiles away it looks for the open air, in turn. */
const SEARCHES = [1, 4, 16];
/** How far above the surface a centre is put. Its contact does the rest. */
const CLEARANCE = 0.01;

/**
 * Brings to the nearest surface each body whose centre is in a wall, where rules have put it or a
 * tile has been set on it. A map stops only what is in front of its edges, so the body would fall.
 */
export function digOut(step: Step, owner: RigidBody, ground: Geometry, tiles: TileMap): void {
  for (const body of step.every(RigidBody)) {
    if (body.isAsleep || body.isFixed || body.isKinematic || body.isSensor) continue;
    if (!Number.isFinite(body.x + body.y + body.angle)) continue;
    // The centre of mass of a hook or a hoop may rightly be in a wall.
    const piece = geometryOf(body).pieces[0]!;
    const center = step.space.wrap(body.toMap({ x: piece.centerX, y: piece.centerY }));
    if (!tiles.isSolid(step, center) || step.isPaused(body) || passes(step, body, owner)) continue;
    for (const search of SEARCHES) {
      const way = wayOut(ground, center, search * tiles.map.tileWidth);
      if (!way) continue;
      body.position = step.space.wrap(way.withLength(way.length + CLEARANCE).plus(body));
      break;
    }
  }
}

function passes(step: Step, body: RigidBody, ground: RigidBody): boolean {
  const joins = ({ bodyA, bodyB, collides }: Joint): boolean =>
    !collides && [body, ground].every(({ id }) => id === bodyA || id === bodyB);
  return Boolean(body.ignores?.(ground) || ground.ignores?.(body) || step.every(Joint).some(joins));
}

function wayOut(ground: Geometry, { x, y }: Point, reach: number): Vector | undefined {
  const square = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
  let shortest: Vector | undefined;
  for (const { surface, points } of ground.near(square)) {
    if (surface !== Surface.Front) continue;
    const [from, to] = points.map((end) => new Vector(end.x - x, end.y - y)) as [Vector, Vector];
    const edge = to.minus(from);
    const way = from.plus(edge.times(clamp(-from.dot(edge) / edge.dot(edge), 0, 1)));
    if (way.length < (shortest?.length ?? reach)) shortest = way;
  }
  return shortest;
}
