/**
 * The Canvas 2D renderer.
 * @module @cosmic/render/canvas
 */

export { canvasRenderer, type RendererFactory } from "./canvas-renderer.ts";
export { mountCanvas } from "./mount-canvas.ts";
export { type Images, paintShape } from "./paint-shape.ts";
