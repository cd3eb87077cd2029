/**
 * Scenes as SVG.
 * @module @cosmic/render/svg
 */

export { toSvg } from "./to-svg.ts";
