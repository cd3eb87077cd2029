import {
  type Body,
  type BoxBody,
  type Census,
  Flyer,
  type Kind,
  type Space,
  within,
} from "@cosmic/core";
import { shapesOf } from "./body-shapes.ts";
import { collectCopies } from "./copies.ts";
import type { Area, Obstacles } from "./obstacles.ts";
import { isUpright, type Solidity, solidityOf } from "./solidity.ts";
import { highestOf, lowestOf } from "./trapezoid.ts";

/**
 * A flyer that blocks movers all over the world. Movers look for this and not for `TileMap`, so a
 * game without maps does not download them.
 */
export abstract class ObstacleField extends Flyer {
  /** @internal */
  abstract collectObstacles(space: Space, area: Area, list: Obstacles): void;
}

/** Adds a body's shapes within an area, and perhaps some that are just outside it. */
export function collectFromBody(
  body: Body,
  solidity: Solidity,
  { space, dt }: Census,
  area: Area,
  list: Obstacles,
): void {
  const oneWay = solidity === "oneWay";
  // An upright body lifts what it meets. Another may have risen a little way past a mover's feet.
  const rise = oneWay && !isUpright(body) ? Math.max(-body.vy * dt, 0) : 0;
  for (const shape of shapesOf(body)) {
    const { left, right } = shape;
    const bounds = { left, top: highestOf(shape), right, bottom: lowestOf(shape) };
    const collect = (_owner: Body, _area: Area, x: number, y: number): void => {
      const obstacle = list.add(shape, x, y, oneWay);
      obstacle.body = body.id;
      obstacle.rise = rise;
      obstacle.givesWay = solidity === "none";
    };
    collectCopies({ bounds, collect }, body, space, area, list);
  }
}

/** An order for bodies that owes nothing to their ages, so that those never settle a tie. */
export function byPlace(a: Body & Partial<BoxBody>, b: Body & Partial<BoxBody>): number {
  const bySize = (a.width ?? 0) - (b.width ?? 0) || (a.height ?? 0) - (b.height ?? 0);
  const byMotion = a.x - b.x || a.y - b.y || bySize || a.vx - b.vx || a.vy - b.vy;
  return byMotion || Number(solidityOf(a) === "oneWay") - Number(solidityOf(b) === "oneWay");
}

/** Beyond this size, an area's middle is too inexact to search round. */
const HUGE = 1e9;

/** The bodies of a kind in or near an area. */
export function bodiesIn<B extends Body>(
  census: Census,
  kind: Kind<B>,
  { left, top, right, bottom }: Area,
): readonly B[] {
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  if (across + down > HUGE) return census.every(kind);
  const center = census.space.wrap({ x: left + across, y: top + down });
  return within(census, kind, center, Math.sqrt(across * across + down * down));
}
