/**
 * Scenes as SVG.
 * @module @cosmic/render/svg
 */

export { type SvgOptions, toSvg } from "./to-svg.ts";
