/**
 * What the Pixi renderer shares with the Canvas one. It may change in any release.
 * @module @cosmic/render/canvas/internal
 */

export { blankCanvas } from "./blank-canvas.ts";
export { channelsOf } from "./colors.ts";
export { cutOutKey, resolutionOf } from "./cut-out.ts";
export { measureText } from "./measure-text.ts";
export { inkOf } from "./paint-text.ts";
