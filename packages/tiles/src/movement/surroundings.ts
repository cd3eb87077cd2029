import type { Census, Kind, Point } from "@cosmic/core";
import type { Area, Obstacles } from "../collision/obstacles.ts";
import { BLOCKING, MoverBase, type Solidity, solidityOf } from "../collision/solidity.ts";
import { bodiesIn, byPlace, collectFromBody, ObstacleField } from "../collision/sources.ts";
import type { Mover } from "./mover.ts";

/** Every class of mover. */
export const MOVERS = MoverBase as Kind as Kind<Mover>;

/** The part of a mover that walls stop: all of it, unless it has grown where there is no room. */
export function boxOf(mover: Mover): Point & { width: number; height: number } {
  if (!mover.crampedBy) return mover;
  const { x, y, width, height, crampedBy } = mover;
  return {
    x,
    y: y + crampedBy.height / 2,
    width: width - crampedBy.width,
    height: height - crampedBy.height,
  };
}

/** Whether a mover goes where a body goes. */
export function isRiding(mover: Mover, floor: { readonly id: number }): boolean {
  return mover.floorId === floor.id && !mover.topDown;
}

/** Adds all that a mover may meet within an area, and perhaps a little that is just outside it. */
export function collectObstacles(
  census: Census,
  mover: Mover,
  own: Solidity,
  area: Area,
  list: Obstacles,
): void {
  const fields = census.every(ObstacleField);
  for (let at = 0; at < fields.length; at++) fields[at]?.collectObstacles(census.space, area, list);
  if (census.first(BLOCKING)) collectBodies(census, mover, own, area, list);
}

function collectBodies(
  census: Census,
  mover: Mover,
  own: Solidity,
  area: Area,
  list: Obstacles,
): void {
  let bodies = bodiesIn(census, BLOCKING, area);
  if (own === "solid") bodies = [...new Set([...bodies, ...bodiesIn(census, MOVERS, area)])];
  for (const body of bodies.length > 1 ? bodies.toSorted(byPlace) : bodies) {
    const isMover = body instanceof MOVERS;
    // Its riders are moved with it, so they are never in its way.
    if (body === mover || (own !== "none" && isMover && isRiding(body, mover))) continue;
    const solidity = solidityOf(body);
    if (solidity === "none" && !(own === "solid" && isMover)) continue;
    collectFromBody(body, solidity, census, area, list);
  }
}
