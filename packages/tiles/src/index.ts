/**
 * Tile maps from Tiled or ASCII, and bodies that slide along solids.
 * @module @cosmic/tiles
 */

export type { BodyOptions } from "./collision/overlap.ts";
export type { Solidity } from "./collision/solidity.ts";
export { type AsciiOptions, asciiMap, type LegendEntry } from "./map/ascii-map.ts";
export type {
  GroupLayer,
  ImageLayer,
  MapLayer,
  ObjectLayer,
  TileLayer,
} from "./map/layer.ts";
export { MAP_LIMITS } from "./map/limits.ts";
export { MapData } from "./map/map-data.ts";
export { MapError } from "./map/map-error.ts";
export type { MapObject } from "./map/map-object.ts";
export type { Properties, Property, Tile } from "./map/tile.ts";
export { Jump } from "./movement/jump.ts";
export { Mover } from "./movement/mover.ts";
export { Solid } from "./movement/solid.ts";
export type { Spawnable, SpawnTable } from "./objects/spawn.ts";
export type { PathOptions } from "./paths/find-path.ts";
export type { MapCell } from "./play/cells.ts";
export type { MapHit } from "./play/rays.ts";
export { type ShadowOptions, wallShadows } from "./play/shadows.ts";
export { type CenteredBox, TileMap } from "./play/tile-map.ts";
export type { MapFiles } from "./tiled/files.ts";
export { readTiled } from "./tiled/read-tiled.ts";
