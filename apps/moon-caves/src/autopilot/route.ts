import { type Census, clamp, type Point, Vector } from "@cosmic/core";
import { type MapData, TileMap } from "@cosmic/tiles";
import { Key } from "../features/treasures.ts";

/** A waypoint counts as reached from this near. */
const REACH = 7;

/** Where someone stands along the way through a cave. */
export interface Bearing {
  readonly waypoint: Point;
  /** The pixels of route that remain. Each key that is left counts for more than any route. */
  readonly left: number;
}

/**
 * Finds the nearest leg of a map's route. Its `route` layer holds a polyline to each key and one to the
 * exit, each with the `keysLeft` at which it is followed.
 */
export function bearingFrom(census: Census, place: Point): Bearing {
  const keys = census.every(Key).length;
  const map = census.first(TileMap)?.map;
  const points = map ? routeOf(map, keys) : [];
  let best = { waypoint: place, left: 0, distance: Infinity };
  let beyond = 1e6 * keys;
  // Going backwards gives a tie to the later leg.
  for (let at = points.length - 1; at > 0; at--) {
    const [from, to] = [points[at - 1] as Point, points[at] as Point];
    const leg = new Vector(to.x - from.x, to.y - from.y);
    const ahead = census.space.offset(place, to);
    const part = clamp(ahead.dot(leg) / leg.dot(leg), 0, 1);
    const distance = ahead.minus(leg.times(part)).length;
    if (distance < best.distance) {
      const waypoint = (ahead.length < REACH && points[at + 1]) || to;
      best = { waypoint, left: beyond + ahead.length, distance };
    }
    beyond += leg.length;
  }
  return best;
}

function routeOf(map: MapData, keysLeft: number): readonly Point[] {
  const layer = map.layers.find(({ name }) => name === "route");
  const lines = layer?.type === "objects" ? layer.objects : [];
  return lines.find(({ properties }) => (properties.keysLeft ?? 0) === keysLeft)?.points ?? [];
}
