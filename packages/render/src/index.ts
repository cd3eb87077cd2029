/**
 * Shapes and scenes, and what renderers share.
 * @module @cosmic/render
 */

export { blended } from "./effects/blend.ts";
export { clipped } from "./effects/clip.ts";
export { filtered, pictureFilter } from "./effects/filter.ts";
export { flash } from "./effects/flash.ts";
export { type MaskOptions, masked } from "./effects/mask.ts";
export {
  type ColorStop,
  type Gradient,
  type GradientColor,
  linearGradient,
  radialGradient,
} from "./figures/gradient.ts";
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
export { type DarknessOptions, darkness } from "./lights/darkness.ts";
export { type LightOptions, light } from "./lights/light.ts";
export type { Artwork } from "./scene/artwork.ts";
export {
  type Drawing,
  type Group,
  hud,
  type Placement,
  place,
  type Shape,
} from "./scene/drawing.ts";
export type { AppliedEffect, BlendMode, Effect, FilterSettings } from "./scene/effect.ts";
export { type Fit, fit } from "./scene/fit.ts";
export { hotspotAt } from "./scene/hit-test.ts";
export type { TextMeasure } from "./scene/layout.ts";
export { type Coat, coatsOf } from "./scene/paint-passes.ts";
export type { Hotspot, Mark, Pane, Renderer, Scene, ScrollArea } from "./scene/scene.ts";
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
export { linesOf, type Measure } from "./text/layout.ts";
export type { TextLine } from "./text/lines.ts";
export { markup, type RichPart, richText, type SpanStyle } from "./text/rich-text.ts";
export { type Direction, type Span, type Text, type TextStyle, text } from "./text/text.ts";
export {
  type ChoiceButtonsOptions,
  choiceButtons,
  type LabelledChoice,
} from "./ui/buttons.ts";
export {
  type Alignment,
  column,
  type FrameOptions,
  type GridOptions,
  grid,
  row,
  type StackOptions,
} from "./ui/grid.ts";
export { hotspot } from "./ui/hotspot.ts";
export { type ScrollListOptions, scrollList } from "./ui/scroll-list.ts";
