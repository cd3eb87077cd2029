import { type Point, type Space, wrap } from "@cosmic/core";
import { EPSILON } from "../collision/crossing.ts";
import { type Address, type MapState, readCell } from "../map/changes.ts";
import type { MapLayer } from "../map/layer.ts";
import { type MapData, perMap } from "../map/map-data.ts";
import { quote } from "../map/map-error.ts";
import { type Flips, flipsOf, type Tile, tileIndexOf } from "../map/tile.ts";

/** A cell that holds a tile. Its x and y are its middle, so it serves wherever a point does. */
export interface MapCell extends Point, Flips {
  /** The name of its layer, which other layers may share. */
  readonly layer: string;
  /** Its layer's place in the map's `layers`. */
  readonly layerIndex: number;
  /** From 0, at the left. */
  readonly column: number;
  /** From 0, at the top. */
  readonly row: number;
  /** What it holds. */
  readonly tile: Tile;
}

const tileLayersOf = /* @__PURE__ */ perMap((map) =>
  map.layers.flatMap(({ type }, index) => (type === "tiles" ? [index] : [])).reverse(),
);

/** The indices of the tile layers with a name, or else of all that lie in the world. Top first. */
export function layersNamed(map: MapData, name: string | undefined): number[] {
  const layers = tileLayersOf(map).filter((index) => {
    const layer = map.layers[index] as MapLayer;
    const isScenery = layer.parallax.x !== 1 || layer.parallax.y !== 1;
    return name === undefined ? !isScenery : layer.name === name;
  });
  if (name === undefined || layers.length > 0) return layers;
  const names = tileLayersOf(map).map((index) => quote(map.layers[index]?.name));
  throw new RangeError(`expected a tile layer among ${names.join(", ")}, found ${quote(name)}`);
}

/** The cell of a layer that a point is in, unless that is off the map. */
export function addressAt(
  map: MapData,
  space: Space,
  layer: number,
  at: Point,
): Address | undefined {
  const corner = map.layers[layer] as MapLayer;
  const { x, y } = space.wrap({ x: at.x - corner.x, y: at.y - corner.y });
  const [column, row] = [Math.floor(x / map.tileWidth) + 0, Math.floor(y / map.tileHeight) + 0];
  const isOnMap = column >= 0 && row >= 0 && column < map.width && row < map.height;
  return isOnMap ? { layer, column, row } : undefined;
}

export function cellOf(state: MapState, { layer, column, row }: Address): MapCell | undefined {
  const { map } = state;
  const packed = readCell(state, layer, column, row);
  const tile = packed === 0 ? undefined : map.tiles[tileIndexOf(packed)];
  if (!tile) return undefined;
  const corner = map.layers[layer] as MapLayer;
  const { x, y } = map.centerOf(column, row).plus(corner);
  return { x, y, layer: corner.name, layerIndex: layer, column, row, tile, ...flipsOf(packed) };
}

/** One axis of a grid. */
export interface GridAxis {
  readonly count: number;
  readonly size: number;
  /** The distance after which it repeats, or 0. */
  readonly lap: number;
}

/** The columns, or the rows, that a stretch overlaps: each once, in order along it. */
export function indicesAlong(from: number, length: number, axis: GridAxis): number[] {
  const { count, size, lap } = axis;
  const start = lap ? wrap(from, lap) : from;
  const end = start + (lap ? Math.min(length, lap) : length);
  const indices = new Set<number>();
  for (const shift of lap && end > lap ? [0, lap] : [0]) {
    // A stretch that only touches a cell's side does not overlap it, unless it is a point.
    const first = Math.floor((start - shift + (length > 0 ? EPSILON : 0)) / size);
    const last = length > 0 ? Math.floor((end - shift - EPSILON) / size) : first;
    for (let at = Math.max(first, 0); at <= Math.min(last, count - 1); at++) indices.add(at);
  }
  return [...indices];
}
