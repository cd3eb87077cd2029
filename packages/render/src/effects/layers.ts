import type { Brush, Easel } from "../scene/easel.ts";
import { pixelsOf } from "../scene/fit.ts";
import { intersection, type Rectangle } from "../support/rectangle.ts";

/** Most layers fit a canvas of this side, which is much quicker to copy from than a large one. */
const SMALL = 256;

/** The spare canvases of each canvas. They are freed with it. */
const spares: WeakMap<Brush, { small?: Brush; large?: Brush }> = /* @__PURE__ */ new WeakMap();

/** How a layer is put on the picture beneath. */
interface Merge {
  /** A canvas's `globalCompositeOperation`. */
  readonly operation?: string;
  readonly alpha?: number;
}

/** Has an area of the scene painted on a clear canvas, and then puts that on the easel's own. */
export function onLayer(
  easel: Easel,
  area: Rectangle,
  paint: (layer: Easel) => void,
  { operation = "source-over", alpha = 1 }: Merge = {},
): void {
  const { brush, fit } = easel;
  const whole = { x: 0, y: 0, width: brush.canvas.width, height: brush.canvas.height };
  const { x, y, width, height } = intersection(pixelsOf(area, fit), whole);
  if (!(width * height > 0)) return;
  const layer = spareOf(easel, Math.max(width, height) <= SMALL);
  layer.save();
  layer.clearRect(0, 0, width, height);
  paint(easel.on(layer, { ...fit, x: fit.x - x, y: fit.y - y }));
  layer.restore();
  brush.save();
  brush.resetTransform();
  brush.globalAlpha = alpha;
  brush.globalCompositeOperation = operation;
  brush.drawImage(layer.canvas, 0, 0, width, height, x, y, width, height);
  brush.restore();
}

/** Fills a whole canvas, by a `globalCompositeOperation`. */
export function flood(brush: Brush, color: string, operation: string, alpha = 1): void {
  brush.resetTransform();
  brush.globalAlpha = alpha;
  brush.globalCompositeOperation = operation;
  brush.fillStyle = color;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
}

function spareOf(easel: Easel, isSmall: boolean): Brush {
  const { brush } = easel;
  const spare = spares.get(brush) ?? {};
  spares.set(brush, spare);
  if (isSmall) {
    spare.small ??= easel.blank(SMALL, SMALL);
    return spare.small;
  }
  const { width, height } = brush.canvas;
  if (spare.large?.canvas.width !== width || spare.large.canvas.height !== height) {
    spare.large = easel.blank(width, height);
  }
  return spare.large;
}
