/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/tiles/internal
 */

export type { Area } from "./collision/obstacles.ts";
export { changedBetween, type MapOutline, outlinesIn } from "./collision/outlines.ts";
export { hasTravelled } from "./movement/convoy.ts";
export { followFloor } from "./movement/floors.ts";
export type { Bump, Bumpable } from "./movement/walk.ts";
export type { FoundImage, MapLoader } from "./tiled/files.ts";
export { readTiledWith } from "./tiled/read-tiled.ts";
