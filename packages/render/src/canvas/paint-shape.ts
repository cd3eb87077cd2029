import { coatsOf } from "../coats.ts";
import type { Shape } from "../drawing.ts";
import { frameOf, standInFor } from "../frames.ts";
import { BASELINE, FONT_FAMILY } from "../lettering.ts";
import { RADIANS, sweepOf } from "../outline.ts";
import type { Sprite } from "../sprites.ts";

/** Loaded pictures, by the `url` of their image. */
export type Images = ReadonlyMap<string, ImageBitmap | HTMLImageElement>;

/**
 * Paints one shape at a 2D context's origin, with the context's transform and alpha. `scale` is
 * how much that transform enlarges. A sprite whose picture is not in `images` gets its stand-in.
 * @example paintShape(context, circle(12, { stroke: "#0ff", glow: 6 }))
 */
export function paintShape(
  context: CanvasRenderingContext2D,
  shape: Shape,
  scale = 1,
  images?: Images,
): void {
  if (shape.type === "sprite") {
    const picture = images?.get(shape.image.url);
    if (picture) paintSprite(context, shape, picture);
    else paintShape(context, standInFor(shape));
    return;
  }
  if (shape.type === "text" && scale !== 1) {
    // Browsers space letters badly in a tiny font that is then enlarged.
    const { size = 16, glow = 0 } = shape.style;
    context.save();
    context.scale(1 / scale, 1 / scale);
    paintShape(context, {
      ...shape,
      style: { ...shape.style, size: size * scale, glow: glow * scale },
    });
    context.restore();
    return;
  }
  const opacity = context.globalAlpha;
  let baseline = 0;
  if (shape.type === "text") {
    const { size = 16, align = "center", bold } = shape.style;
    context.font = `${bold ? "bold " : ""}${size}px ${FONT_FAMILY}`;
    context.textAlign = align;
    baseline = size * BASELINE;
  } else trace(context, shape);
  context.lineCap = "round";
  for (const { color, alpha, width } of coatsOf(shape, scale)) {
    context.globalAlpha = opacity * alpha;
    if (width) {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.lineJoin = shape.type === "box" && alpha === 1 ? "miter" : "round";
    } else context.fillStyle = color;
    if (shape.type === "text") context[width ? "strokeText" : "fillText"](shape.text, 0, baseline);
    else if (width) context.stroke();
    else context.fill();
  }
  context.globalAlpha = opacity;
}

function trace(context: CanvasRenderingContext2D, shape: Shape): void {
  context.beginPath();
  if (shape.type === "box") {
    context.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
  } else if (shape.type === "path") {
    for (const { x, y } of shape.points) context.lineTo(x, y);
    if (shape.closed) context.closePath();
  } else if (shape.type === "circle" || shape.type === "arc") {
    const [from, sweep] = shape.type === "arc" ? [shape.from, sweepOf(shape)] : [0, 360];
    if (!sweep) return;
    if (shape.style.fill && sweep < 360) context.moveTo(0, 0);
    context.arc(0, 0, Math.max(shape.radius, 0), from * RADIANS, (from + sweep) * RADIANS);
    if (shape.style.fill || sweep === 360) context.closePath();
  }
}

function paintSprite(
  context: CanvasRenderingContext2D,
  shape: Sprite,
  picture: CanvasImageSource,
): void {
  const { x, y, width, height } = frameOf(shape);
  const { width: across = width, height: down = height, flipX } = shape.style;
  context.save();
  context.imageSmoothingEnabled = !shape.image.pixelated;
  if (flipX) context.scale(-1, 1);
  context.drawImage(picture, x, y, width, height, -across / 2, -down / 2, across, down);
  context.restore();
}
