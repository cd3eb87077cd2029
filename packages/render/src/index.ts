/**
 * Shapes and scenes, and what renderers share.
 * @module @cosmic/render
 */

export type { Artwork } from "./artwork.ts";
export { type ButtonsOptions, buttons, type Labelled } from "./choices/buttons.ts";
export { hotspot, hotspotAt } from "./choices/hotspot.ts";
export {
  type Drawing,
  type Group,
  type HotspotOutline,
  hud,
  type Placement,
  place,
  type Shape,
} from "./drawing.ts";
export { extentOf } from "./extent.ts";
export { type Fit, fit } from "./fit.ts";
export { pathOf } from "./outline.ts";
export { type Coat, coatsOf } from "./paint-passes.ts";
export type { Rectangle, Size } from "./rectangle.ts";
export type { Hotspot, Mark, Renderer, Scene } from "./scene.ts";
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
} from "./shapes.ts";
export { durationOf, type FrameAnimation, frameAt } from "./sprites/animation.ts";
export { type Atlas, type AtlasOptions, atlas, type SliceKey, sliceOf } from "./sprites/atlas.ts";
export type { ClipOptions } from "./sprites/atlas-clips.ts";
export { type BatchedSprite, type BatchStyle, spriteBatch } from "./sprites/batch.ts";
export { frameOf, spriteArea, standInFor } from "./sprites/frames.ts";
export { type Borders, type Frame, type ImageFile, image } from "./sprites/image.ts";
export { clipOf } from "./sprites/names.ts";
export { type NineSliceOptions, nineSlice } from "./sprites/nine-slice.ts";
export { quadCorners, quadsOf } from "./sprites/quads.ts";
export { isAxisAligned, isSnapped, snap } from "./sprites/snapping.ts";
export {
  type Quad,
  type Sprite,
  type SpriteOptions,
  type SpriteStyle,
  sprite,
} from "./sprites/sprite.ts";
export { type BitmapFontOptions, bitmapFont, type FontGrid } from "./text/bitmap-font.ts";
export { type BitmapFont, type Font, font, type Glyph, type WebFont } from "./text/font.ts";
export { glyphsOf } from "./text/glyphs.ts";
export { linesOf, type Measure, type TextLine } from "./text/layout.ts";
export { fontSizeOf, type Text, type TextStyle, text } from "./text/text.ts";
