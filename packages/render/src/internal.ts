/**
 * What the other Cosmic packages need of this one. It may change in any release.
 * @module @cosmic/render/internal
 */

export { areaOfMarks, isUpright, windowOf } from "./effects/areas.ts";
export { courseOf, withStops } from "./figures/gradient.ts";
export { RADIANS } from "./figures/outline.ts";
export type { Figure } from "./figures/shapes.ts";
export { type Beam, beamsOf } from "./lights/beams.ts";
export { falloffOf, type Occluder, walls } from "./lights/light.ts";
export type { HotspotOutline } from "./scene/drawing.ts";
export { paintRuns, type RunPainter } from "./scene/effect.ts";
export { extentOf } from "./scene/extent.ts";
export { fitPane, pixelsOf } from "./scene/fit.ts";
export { topmostAt } from "./scene/hit-test.ts";
export type { Layout, Scroll } from "./scene/layout.ts";
export { spriteArea } from "./sprites/frames.ts";
export { isAxisAligned, isSnapped, snap } from "./sprites/snapping.ts";
export { intersection } from "./support/rectangle.ts";
export { hasPieces } from "./text/fallback.ts";
export { marksOfPieces } from "./text/pieces.ts";
