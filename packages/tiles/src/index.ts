/**
 * Tile maps from Tiled or ASCII, and bodies that slide along solids.
 * @module @cosmic/tiles
 */

export { MapError } from "./map/map-error.ts";
