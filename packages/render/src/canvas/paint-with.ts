import type { Shape } from "../scene/drawing.ts";
import type { Sprite } from "../sprites/sprite.ts";
import { stackLines } from "../text/lines.ts";
import { measureText } from "./measure-text.ts";
import { paintFigure } from "./paint-figure.ts";
import { paintText } from "./paint-text.ts";
import type { Typesetter } from "./typesetter.ts";

/** Paints sprites, or what stands in for them. */
export interface SpritePainting {
  /** Paints at the context's origin. A batch that is not `isKept` is made anew in each frame. */
  paint(context: CanvasRenderingContext2D, shape: Sprite, options?: { isKept?: boolean }): void;
  endFrame?(): void;
}

/** The parts that not every game downloads. */
interface Tools {
  readonly sprites: SpritePainting;
  readonly typesetter: Typesetter | undefined;
}

const ORIGIN = { x: 0, y: 0, angle: 0, scale: 1, alpha: 1, layer: 0 };

/** Whether a shape is text that is wrapped, is rich or is in a bitmap font. */
export function needsTypesetter(shape: Shape): boolean {
  if (shape.type !== "text") return false;
  return (
    Boolean(shape.spans) ||
    shape.style.width !== undefined ||
    shape.style.font?.type === "bitmapFont"
  );
}

/** Paints any shape at a context's origin. `scale` is how much the context's transform enlarges. */
export function paintWith(
  tools: Tools,
  context: CanvasRenderingContext2D,
  shape: Shape,
  scale: number,
): void {
  const { sprites, typesetter } = tools;
  if (shape.type === "sprite") sprites.paint(context, shape);
  else if (shape.type !== "text") paintFigure(context, shape, scale);
  else if (!typesetter) paintText(context, shape, scale, (text) => stackLines(text));
  else if (typesetter.hasPieces(shape)) {
    for (const piece of typesetter.marksOfPieces({ ...ORIGIN, shape }, shape, measureText)) {
      context.save();
      context.translate(piece.x, piece.y);
      context.globalAlpha *= piece.alpha;
      paintWith(tools, context, piece.shape, scale);
      context.restore();
    }
  } else if (shape.style.font?.type === "bitmapFont") {
    sprites.paint(context, typesetter.glyphsOf(shape, shape.style.font), { isKept: false });
  } else paintText(context, shape, scale, typesetter.linesOf);
}
