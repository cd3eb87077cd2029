import type { Shape } from "../scene/drawing.ts";
import { hasPieces } from "../text/fallback.ts";
import { glyphsOf } from "../text/glyphs.ts";
import { linesOf } from "../text/layout.ts";
import { marksOfPieces } from "../text/pieces.ts";
import type { Images } from "./images.ts";
import { paintWith } from "./paint-with.ts";
import { SpritePainter } from "./sprite-painter.ts";

const NO_IMAGES: Images = /* @__PURE__ */ new Map();
const painters: WeakMap<Images, SpritePainter> = /* @__PURE__ */ new WeakMap();

/**
 * Paints one shape at a 2D context's origin, with the context's transform, alpha and blending.
 * `scale` is how much that transform enlarges. A sprite whose picture is not in `images` gets its
 * stand-in.
 * @example paintShape(context, circle(12, { stroke: "#0ff", glow: 6 }))
 */
export function paintShape(
  context: CanvasRenderingContext2D,
  shape: Shape,
  scale = 1,
  images: Images = NO_IMAGES,
): void {
  const sprites = painters.get(images) ?? new SpritePainter(images);
  painters.set(images, sprites);
  const typesetter = { glyphsOf, hasPieces, linesOf, marksOfPieces };
  paintWith({ sprites, typesetter }, context, shape, scale);
}
