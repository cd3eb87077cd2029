import type { Point, Space } from "@cosmic/core";
import { addressOf, CHUNK, type Changes, type MapState } from "../map/changes.ts";
import type { MapLayer } from "../map/layer.ts";
import { type MapData, perMap } from "../map/map-data.ts";
import { collectFromMap } from "./map-obstacles.ts";
import { type Area, Obstacles } from "./obstacles.ts";
import { overhangOf } from "./tile-colliders.ts";
import type { Trapezoid } from "./trapezoid.ts";

/** A convex part of a map that blocks. */
export interface MapOutline {
  /** Three or four, clockwise on the screen from the top left, in the world's units. */
  readonly corners: readonly Point[];
  readonly oneWay: boolean;
  /** The index of its tile's layer, or -1 for a solid object, which has no column or row. */
  readonly layer: number;
  readonly column: number;
  readonly row: number;
}

/** All of a map that blocks in an area or just outside it, in a fixed order, across seams too. */
export function outlinesIn(tiles: MapState, space: Space, area: Area): MapOutline[] {
  const list = new Obstacles();
  collectFromMap(tiles, space, area, list);
  const outlines: MapOutline[] = [];
  // An object may be collected twice.
  const objects = new Set<string>();
  for (let at = 0; at < list.count; at++) {
    const { oneWay, layer, column, row } = list.at(at);
    const corners = cornersOf(list.at(at));
    if (layer < 0 && objects.size === objects.add(JSON.stringify([corners, oneWay])).size) continue;
    outlines.push({ corners, oneWay, layer, column, row });
  }
  return outlines;
}

function cornersOf({ left, right, top, bottom, topSlope, bottomSlope }: Trapezoid): Point[] {
  const [rightTop, rightBottom] = [
    top + topSlope * (right - left),
    bottom + bottomSlope * (right - left),
  ];
  const hasSide = (high: number, low: number): boolean => low - high > 1e-6;
  return [
    { x: left, y: top },
    { x: right, y: rightTop },
    ...(hasSide(rightTop, rightBottom) ? [{ x: right, y: rightBottom }] : []),
    ...(hasSide(top, bottom) ? [{ x: left, y: bottom }] : []),
  ];
}

const overhangIn = /* @__PURE__ */ perMap(overhangOf);

/** What each cell covers that differs between two of a map's `changes`. */
export function changedBetween(map: MapData, before: Changes, after: Changes): Area[] {
  if (before === after) return [];
  const { tileWidth, tileHeight } = map;
  const reach = overhangIn(map);
  const keys = new Set([...before.chunks.entries(), ...after.chunks.entries()].map(([key]) => key));
  const areas: Area[] = [];
  for (const key of [...keys].sort((a, b) => a - b)) {
    const [was, is] = [before.chunks.get(key), after.chunks.get(key)];
    for (let at = 0; was !== is && at < CHUNK * CHUNK; at++) {
      if (was?.[at] === is?.[at]) continue;
      const { layer, column, row } = addressOf(map, key, at);
      const corner = map.layers[layer] as MapLayer;
      const [x, y] = [corner.x + column * tileWidth, corner.y + row * tileHeight];
      const [right, bottom] = [x + tileWidth + reach, y + tileHeight + reach];
      areas.push({ left: x - reach, top: y - reach, right, bottom });
    }
  }
  return areas;
}
