import type { Point } from "@cosmic/core";
import { type Codec, Fault, isRecord } from "@cosmic/core/internal";
import * as v from "valibot";
import {
  addressOf,
  CHUNK,
  type Changes,
  eachChange,
  isOnMap,
  type MapState,
  NO_CHANGES,
  withChange,
} from "../map/changes.ts";
import { type MapData, perMap } from "../map/map-data.ts";
import { quote } from "../map/map-error.ts";
import { nameOfTile, namesOfLayers } from "../map/names.ts";
import { packCell, tileIndexOf } from "../map/tile.ts";
import { parse, whole } from "./parse.ts";

/** The cells of one layer that have been given one tile, or emptied. */
const group = v.strictObject({
  layer: v.string(),
  layerId: v.exactOptional(whole),
  tile: v.nullable(v.string()),
  /** Each one's column and then its row, as the editor shows them. */
  cells: v.pipe(
    v.array(whole),
    v.check((cells) => cells.length % 2 === 0),
  ),
});
type Group = v.InferOutput<typeof group>;

/** Format 1 counted: it has packed cells by their place in a chunk, by the chunk's place in the map. */
const place = v.pipe(v.string(), v.digits());
const counted = v.record(place, v.record(place, whole));

/** The maps in play whose format-1 save was written before the map was last edited. */
export const editedSinceSave: WeakSet<MapState> = new WeakSet();

export const changesCodec: Codec<Changes, MapState> = {
  write: (changes, { map }) => groupsOf({ map, changes }),

  read(data, owner, file) {
    const { map } = owner;
    if (!isRecord(data)) return fromGroups(map, parse(v.array(group), "changed cells", data));
    const chunks = parse(counted, "changed cells", data);
    if (file.isUnchanged(map)) return fromCounted(map, chunks);
    const hasMoved = map.origin.x !== 0 || map.origin.y !== 0;
    if (hasMoved || Object.keys(chunks).length > 0) {
      const lost = hasMoved ? "the map's origin was" : "its changed cells are";
      throw new Fault(`${map.name} has been edited, and this old save does not say where ${lost}`);
    }
    editedSinceSave.add(owner);
    return NO_CHANGES;
  },

  hashed(changes, _owner, engine) {
    if (engine >= 2) return [changes.count, changes.checksum];
    const chunks: Record<number, Record<number, number>> = {};
    eachChange(changes, (chunk, at, cell) => {
      chunks[chunk] ??= {};
      chunks[chunk][at] = cell;
    });
    return chunks;
  },
};

/** The column and row here of the editor's cell 0, 0. */
function originOf({ origin, tileWidth, tileHeight }: MapData): Point {
  return { x: origin.x / tileWidth, y: origin.y / tileHeight };
}

function groupsOf({ map, changes }: MapState): Group[] {
  const origin = originOf(map);
  const names = namesOfLayers(map);
  const groups = new Map<number, Group>();
  eachChange(changes, (chunk, at, cell) => {
    const { layer, column, row } = addressOf(map, chunk, at);
    const key = cell * map.layers.length + layer;
    if (!groups.has(key)) {
      const [id, tile] = [map.layers[layer]?.id, map.tiles[tileIndexOf(cell)]];
      const named = { layer: names[layer] ?? "", ...(id ? { layerId: id } : {}) };
      groups.set(key, { ...named, tile: tile ? nameOfTile(tile) : null, cells: [] });
    }
    groups.get(key)?.cells.push(column - origin.x, row - origin.y);
  });
  return [...groups.values()];
}

const cellsByName = perMap(
  (map) => new Map(map.tiles.map((tile) => [nameOfTile(tile), packCell(tile.index)])),
);

/** A change that matches today's map is still kept, since another build's map may differ there. */
function fromGroups(map: MapData, groups: readonly Group[]): Changes {
  const origin = originOf(map);
  let changes = NO_CHANGES;
  for (const each of groups) {
    const { tile, cells } = each;
    const layer = layerOf(map, each);
    const cell = tile === null ? 0 : cellsByName(map).get(tile);
    if (cell === undefined) throw new Fault(`${map.name} has no tile ${quote(tile)}`);
    for (let at = 0; at < cells.length; at += 2) {
      const [column, row] = [cells[at] as number, cells[at + 1] as number];
      const address = { layer, column: column + origin.x, row: row + origin.y };
      if (!isOnMap(map, address)) throw new Fault(`${map.name} has no cell ${column}, ${row}`);
      changes = withChange({ map, changes }, address, cell);
    }
  }
  return changes;
}

/** A layer that was renamed is found by its id, and one that was made again by its name. */
function layerOf(map: MapData, { layer: name, layerId }: Group): number {
  const names = namesOfLayers(map);
  const all = map.layers.flatMap(({ type }, index) => (type === "tiles" ? [index] : []));
  const byName = all.filter((index) => names[index] === name);
  const byId = all.filter((index) => layerId && map.layers[index]?.id === layerId);
  const byBoth = byName.filter((index) => byId.includes(index));
  const [found, other] = byBoth.length > 0 ? byBoth : [...byId, ...byName];
  if (found === undefined) throw new Fault(`${map.name} has no tile layer ${quote(name)}`);
  if (other === undefined) return found;
  throw new Fault(`${map.name} has several tile layers that could be ${quote(name)}`);
}

function fromCounted(map: MapData, chunks: v.InferOutput<typeof counted>): Changes {
  let changes = NO_CHANGES;
  for (const [chunk, cells] of Object.entries(chunks)) {
    for (const [at, cell] of Object.entries(cells)) {
      const address = addressOf(map, Number(chunk), Number(at));
      const isCell = Number(at) < CHUNK * CHUNK && isOnMap(map, address);
      if (!isCell || (cell !== 0 && !map.tiles[tileIndexOf(cell)])) {
        throw new Fault(`expected changed cells of ${map.name}, found ${cell} at ${chunk}, ${at}`);
      }
      changes = withChange({ map, changes }, address, cell);
    }
  }
  return changes;
}
