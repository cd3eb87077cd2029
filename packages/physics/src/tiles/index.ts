/**
 * Tile maps, solids and movers as things that rigid bodies meet.
 * @module @cosmic/physics/tiles
 */

export { TileGround } from "./tile-ground.ts";
