/**
 * What the other Cosmic packages need of this one. It may change in any release.
 * @module @cosmic/render/internal
 */

export { RADIANS } from "./figures/outline.ts";
export type { Figure } from "./figures/shapes.ts";
export { extentOf } from "./scene/extent.ts";
export { spriteArea } from "./sprites/frames.ts";
export { isAxisAligned, isSnapped, snap } from "./sprites/snapping.ts";
