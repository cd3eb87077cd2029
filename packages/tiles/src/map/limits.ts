import { MapError } from "./map-error.ts";

/** What a map may not exceed. */
export const MAP_LIMITS = {
  /** The length of each file. */
  bytes: 64_000_000,
  /** Width times height times the number of tile layers: 4,096 by 4,096 with two layers. */
  cells: 33_554_432,
  /** Sorts of tile, over all tilesets. */
  tiles: 262_144,
  /** Elements, lists and objects within one another. */
  depth: 64,
} as const;

/** Call it before making room for cells, or decompressing any. */
export function checkCellCount(place: string, width: number, height: number, layers: number): void {
  if (width * height * Math.max(layers, 1) <= MAP_LIMITS.cells) return;
  const size = `${width} by ${height} tiles${layers > 1 ? ` in ${layers} layers` : ""}`;
  throw new MapError(place, `too large: ${size} is past the limit of ${MAP_LIMITS.cells} cells`);
}
