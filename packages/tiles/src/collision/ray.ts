import { type Point, polar, type Ray, type Space, Vector } from "@cosmic/core";
import type { MapState } from "../map/changes.ts";
import { collectFromMap } from "./map-obstacles.ts";
import { type Obstacle, Obstacles } from "./obstacles.ts";

export interface RayContact {
  readonly obstacle: Obstacle;
  readonly distance: number;
  readonly normal: Vector;
}

/** A ray goes round a torus at most this many times, as core's rays do. */
const MOST_LAPS = 256;

/** Walks a ray a cell's length at a time, so that its cost is that of the distance to the hit. */
export function firstOnRay(state: MapState, space: Space, ray: Ray): RayContact | undefined {
  const { map } = state;
  if (!(ray.length >= 0 && Number.isFinite(ray.length + ray.angle + ray.from.x + ray.from.y))) {
    throw new RangeError("expected a ray with a finite place, angle and length");
  }
  const from = space.wrap(ray.from);
  const direction = polar(ray.angle, 1);
  const across = space.wraps ? MOST_LAPS * Math.max(space.width, space.height) : 0;
  // A flat world's ray begins near the map, however far off it starts, and ends once past it.
  const radius = 2 * (map.pixelWidth + map.pixelHeight);
  const nearest = -(from.x * direction.x + from.y * direction.y);
  const [begin, end] = space.wraps ? [0, across] : [nearest - radius, nearest + radius];
  const first = Math.max(begin, 0);
  const stride = Math.min(map.tileWidth, map.tileHeight);
  const list = new Obstacles();
  let best: RayContact | undefined;
  for (let count = 0; count * stride <= Math.min(ray.length, end) - first; count++) {
    const done = first + count * stride;
    if (best && best.distance <= done) break;
    const [a, b] = [direction.times(done).plus(from), direction.times(done + stride).plus(from)];
    const [left, right] = [Math.min(a.x, b.x) - MARGIN, Math.max(a.x, b.x) + MARGIN];
    const [top, bottom] = [Math.min(a.y, b.y) - MARGIN, Math.max(a.y, b.y) + MARGIN];
    list.count = 0;
    collectFromMap(state, space, { left, top, right, bottom }, list);
    for (let at = 0; at < list.count; at++) {
      const hit = enter(list.at(at), from, direction);
      if (!hit || hit.distance > ray.length || (best && hit.distance >= best.distance)) continue;
      best = { ...hit, obstacle: { ...hit.obstacle } };
    }
  }
  return best;
}

const MARGIN = 1e-6;

/** Clips a ray by a trapezoid's four sides. One that starts inside enters at once. */
function enter(obstacle: Obstacle, from: Point, direction: Vector): RayContact | undefined {
  const { left, right, top, bottom, topSlope, bottomSlope, oneWay } = obstacle;
  const sides = [
    { x: left, y: top, outX: topSlope, outY: -1 },
    { x: left, y: bottom, outX: -bottomSlope, outY: 1 },
    { x: left, y: top, outX: -1, outY: 0 },
    { x: right, y: top, outX: 1, outY: 0 },
  ];
  let [distance, exit] = [0, Number.POSITIVE_INFINITY];
  let entered: (typeof sides)[number] | undefined;
  for (const side of sides) {
    const outside = (from.x - side.x) * side.outX + (from.y - side.y) * side.outY;
    const approach = -(direction.x * side.outX + direction.y * side.outY);
    if (approach === 0 && outside > 0) return undefined;
    const reached = outside / approach;
    if (approach < 0) exit = Math.min(exit, reached);
    else if (approach > 0 && (entered ? reached > distance : reached >= 0)) {
      [distance, entered] = [reached + 0, side];
    }
  }
  // A ray that grazes a corner hits, or it could slip between two blocks that meet there.
  const misses = distance > exit + MARGIN || exit <= MARGIN;
  if (misses || (oneWay && entered !== sides[0])) return undefined;
  const out = entered ? new Vector(entered.outX + 0, entered.outY) : direction.times(-1);
  return { obstacle, distance, normal: out.times(1 / out.length) };
}
