import { BoxBody, type Census, Flyer, type Space, within } from "@cosmic/core";
import { collectCopies, type Repeating } from "./copies.ts";
import type { Area, Obstacles } from "./obstacles.ts";
import { rectangle } from "./trapezoid.ts";

// Movers look for these two base classes and not for TileMap and Solid. So a game without maps
// does not download them, and Solid, which pushes movers, makes no cycle of imports.

/** A flyer that blocks movers all over the world. */
export abstract class ObstacleField extends Flyer {
  /** @internal */
  abstract collectObstacles(space: Space, area: Area, list: Obstacles): void;
}

/** A box that blocks movers. */
export abstract class ObstacleBody extends BoxBody {
  /** Makes it a platform that blocks only what comes down on it. */
  oneWay = false;
}

/** Adds all that blocks within an area, and perhaps a little that is just outside it. */
export function collectObstacles(census: Census, area: Area, list: Obstacles): void {
  const { space } = census;
  for (const field of census.every(ObstacleField)) field.collectObstacles(space, area, list);
  if (!census.first(ObstacleBody)) return;
  const bodies = bodiesIn(census, ObstacleBody, area);
  for (const body of bodies.length > 1 ? bodies.toSorted(byPlace) : bodies) {
    collectCopies(colliderOf(body), body, space, area, list);
  }
}

/** An order for solids that owes nothing to their ages, so that those never settle a tie. */
export function byPlace(a: ObstacleBody, b: ObstacleBody): number {
  const bySize = a.width - b.width || a.height - b.height;
  const byVelocity = a.vx - b.vx || a.vy - b.vy;
  return a.x - b.x || a.y - b.y || bySize || byVelocity || Number(a.oneWay) - Number(b.oneWay);
}

/** Beyond this size, an area's middle is too inexact to search round. */
const HUGE = 1e9;

/** The bodies of a kind in or near an area. */
export function bodiesIn<B extends BoxBody>(
  census: Census,
  kind: abstract new () => B,
  { left, top, right, bottom }: Area,
): readonly B[] {
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  if (across + down > HUGE) return census.every(kind);
  const center = census.space.wrap({ x: left + across, y: top + down });
  return within(census, kind, center, Math.sqrt(across * across + down * down));
}

/** A body's box, unturned. */
export function areaOf({ x, y, width, height }: BoxBody): Area {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function colliderOf(body: ObstacleBody): Repeating<ObstacleBody> {
  const bounds = areaOf(body);
  const shape = rectangle(bounds.left, bounds.top, bounds.right, bounds.bottom);
  return {
    bounds,
    collect({ id, oneWay }, _, x, y, list) {
      list.add(shape, x, y, oneWay).body = id;
    },
  };
}
