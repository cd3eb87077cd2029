import type { Point } from "@cosmic/core";
import { nameEntry } from "@cosmic/core/internal";
import type { MapData } from "./map-data.ts";
import type { MapObject } from "./map-object.ts";
import type { Tile } from "./tile.ts";

// A save names the parts of a map and never counts them, since an edit moves their places in lists.

/** A tile's character in a legend, or else its tileset and its id there: `"H"`, `"Cave#12"`. */
export function nameOfTile({ sign, tilesetLabel, tileset, id }: Tile): string {
  return sign ?? `${tilesetLabel ?? tileset}#${id}`;
}

/** The name of each tile layer. Those that share a name, and have no id to go by, are numbered. */
export function namesOfLayers({ layers }: MapData): string[] {
  const names = numbered(layers.map(({ type, name }) => (type === "tiles" ? name : "\n")));
  return layers.map(({ id, name }, at) => (id ? name : (names[at] as string)));
}

/** Each object's id in Tiled, or else its class and its cell: `"7"`, `"Coin 3,20"`. */
export function namesOfObjects(map: MapData): Map<MapObject, string> {
  const { objects } = map;
  const names = numbered(
    objects.map(({ id, sign, type, center }) => {
      if (id !== 0 && sign === undefined) return `${id}`;
      const { x, y } = editorCellAt(map, center);
      return `${type} ${x},${y}`;
    }),
  );
  return new Map(objects.map((object, at) => [object, names[at] as string]));
}

/** The column and row that the editor shows for a place in the world. */
export function editorCellAt({ origin, tileWidth, tileHeight }: MapData, { x, y }: Point): Point {
  return { x: Math.floor((x - origin.x) / tileWidth), y: Math.floor((y - origin.y) / tileHeight) };
}

/** Adds "(1 of 2)" and so on to names that are repeated. If their number changes, none matches. */
export function numbered(names: readonly string[]): string[] {
  const totals = new Map<string, number>();
  const turns = names.map((name) => totals.set(name, (totals.get(name) ?? 0) + 1).get(name));
  return names.map((name, at) =>
    totals.get(name) === 1 ? name : `${name} (${turns[at]} of ${totals.get(name)})`,
  );
}

/** Tells saves what to call a map's tiles and objects, since a flyer's field may hold one. */
export function nameParts(map: MapData): MapData {
  for (const tile of map.tiles) nameEntry(tile, nameOfTile(tile));
  for (const [object, name] of namesOfObjects(map)) nameEntry(object, name);
  return map;
}
