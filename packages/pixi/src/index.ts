export { pixiRenderer } from "./pixi-renderer.ts";
