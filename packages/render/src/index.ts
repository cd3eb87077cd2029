/**
 * Shapes and scenes, and what renderers share.
 * @module @cosmic/render
 */

export {
  type ChoiceButtonsOptions,
  choiceButtons,
  type LabelledChoice,
} from "./choices/buttons.ts";
export { hotspot, hotspotAt } from "./choices/hotspot.ts";
export { pathOf } from "./figures/outline.ts";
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
} from "./figures/shapes.ts";
export type { Artwork } from "./scene/artwork.ts";
export {
  type Drawing,
  type Group,
  type HotspotOutline,
  hud,
  type Placement,
  place,
  type Shape,
} from "./scene/drawing.ts";
export { type Fit, fit } from "./scene/fit.ts";
export { type Coat, coatsOf } from "./scene/paint-passes.ts";
export type { Hotspot, Mark, Renderer, Scene } from "./scene/scene.ts";
export { durationOf, type FrameAnimation, frameAt } from "./sprites/animation.ts";
export { type Atlas, type AtlasOptions, atlas, type SliceKey, sliceOf } from "./sprites/atlas.ts";
export type { ClipOptions } from "./sprites/atlas-clips.ts";
export { type BatchedSprite, type BatchStyle, spriteBatch } from "./sprites/batch.ts";
export { standInFor } from "./sprites/frames.ts";
export { type Borders, type Frame, type ImageFile, image } from "./sprites/image.ts";
export { clipOf } from "./sprites/names.ts";
export { type NineSliceOptions, nineSlice } from "./sprites/nine-slice.ts";
export { quadCorners, quadsOf } from "./sprites/quads.ts";
export {
  type Quad,
  type Sprite,
  type SpriteOptions,
  type SpriteStyle,
  sprite,
} from "./sprites/sprite.ts";
export type { Rectangle, Size } from "./support/rectangle.ts";
export { type BitmapFontOptions, bitmapFont, type FontGrid } from "./text/bitmap-font.ts";
export { type BitmapFont, type Font, font, type Glyph, type WebFont } from "./text/font.ts";
export { glyphsOf } from "./text/glyphs.ts";
export { linesOf, type Measure, type TextLine } from "./text/layout.ts";
export { type Text, type TextStyle, text } from "./text/text.ts";
