/**
 * The Canvas 2D renderer, and what other renderers in a browser share with it.
 * @module @cosmic/render/canvas
 */

export { canvasRenderer, type RendererFactory } from "./canvas-renderer.ts";
export { cutOut } from "./cut-out.ts";
export type { Images } from "./images.ts";
export { loadArtwork } from "./load-artwork.ts";
export { mountCanvas } from "./mount-canvas.ts";
export { paintShape } from "./paint-shape.ts";
export { vectorRenderer } from "./vector-renderer.ts";
