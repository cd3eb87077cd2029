import type { MapData } from "../map/map-data.ts";
import type { Tile } from "../map/tile.ts";

/** The tile whose picture stands for another after some seconds. */
export function shownTile(map: MapData, tile: Tile, seconds: number): Tile {
  const loop = tile.frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  let left = loop > 0 ? (seconds * 1000) % loop : -1;
  for (const frame of tile.frames) {
    left -= frame.milliseconds;
    if (left < 0) return map.tiles[frame.tile] ?? tile;
  }
  return tile;
}
