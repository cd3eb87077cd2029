/**
 * Shapes and scenes, and what renderers share.
 * @module @cosmic/render
 */

export { type Coat, coatsOf } from "./coats.ts";
export { type Drawing, type Group, hud, type Placement, place, type Shape } from "./drawing.ts";
export { extentOf } from "./extent.ts";
export { type Fit, fit, type Size } from "./fit.ts";
export { frameOf, standInFor } from "./frames.ts";
export { pathOf } from "./outline.ts";
export type { Mark, Rectangle, Renderer, Scene } from "./scene.ts";
export {
  type Arc,
  arc,
  type Box,
  box,
  type Circle,
  circle,
  line,
  type Path,
  polygon,
  type Style,
  type Text,
  type TextStyle,
  text,
} from "./shapes.ts";
export {
  type FrameAnimation,
  frameAt,
  type ImageFile,
  image,
  type Sprite,
  type SpriteStyle,
  sprite,
} from "./sprites.ts";
