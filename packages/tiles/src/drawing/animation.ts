import type { Rectangle } from "@cosmic/core";
import type { MapData } from "../map/map-data.ts";
import { sizeWithin, type Tile } from "../map/tile.ts";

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

/** Where a frame is drawn. Tiled stretches it, offset and all, to the size of the tile itself. */
export function frameBounds(tile: Tile, frame: Tile): Rectangle {
  const { bounds } = frame;
  if (isFittedToGrid(tile) || isFittedToGrid(frame)) return bounds;
  const { width, height } = sizeWithin(frame, tile.bounds);
  return {
    x: bounds.x * (width / bounds.width) + (tile.bounds.width - width) / 2,
    y: bounds.y * (height / bounds.height) - (tile.bounds.height - height) / 2,
    width,
    height,
  };
}

/** A tileset that is drawn at the grid's size has fitted each frame to the cell already. */
function isFittedToGrid({ bounds, picture }: Tile): boolean {
  return bounds.width !== picture?.source.width || bounds.height !== picture.source.height;
}
