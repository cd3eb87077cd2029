/**
 * The PixiJS renderer.
 * @module @cosmic/pixi
 */

export { pixiRenderer } from "./pixi-renderer.ts";
