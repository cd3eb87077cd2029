import type { Point } from "@cosmic/math";
import { quadCorners, quadsOf } from "../sprites/quads.ts";
import { isAxisAligned, isOnGrid, isSnapped, SNAP_BIAS, snap } from "../sprites/snapping.ts";
import type { Quad, Sprite } from "../sprites/sprite.ts";
import { RecentCache } from "../support/recent-cache.ts";
import { cornersOf, type Rectangle, rectangleAround } from "../support/rectangle.ts";
import { blankCanvas } from "./blank-canvas.ts";
import { cutOut, cutOutKey, resolutionOf } from "./cut-out.ts";
import type { Images } from "./images.ts";

/** A batch is baked into one picture if it has this many quads, and is no larger than this. */
const BAKING = { leastQuads: 16, longestSide: 2048 };
/** Clear pixels round a baked batch, which a whole pixel of the screen may reach into. */
const MARGIN = 8;
/** What has not been drawn for twice this many frames is freed. */
const FRAMES_KEPT = 30;

/** A whole batch on a canvas, and the rectangle that it fills within the margin. */
interface Baked {
  readonly canvas: HTMLCanvasElement;
  readonly area: Rectangle;
}

/** Paints sprites on 2D contexts, keeping the frames that it cuts out and the batches it bakes. */
export class SpritePainter {
  readonly #images: Images;
  readonly #cutOuts = new RecentCache<string, HTMLCanvasElement>();
  readonly #baked = new RecentCache<readonly Quad[], Baked | undefined>();
  #frames = 0;

  constructor(images: Images) {
    this.#images = images;
  }

  /** Paints at the context's origin, with its transform and alpha. Only a batch that `isKept` is baked. */
  paint(context: CanvasRenderingContext2D, shape: Sprite, { isKept = true } = {}): void {
    const matrix = context.getTransform();
    const { imageSmoothingEnabled } = context;
    const quads = quadsOf(shape);
    const mayBake =
      isKept && quads.length >= BAKING.leastQuads && scaleOf(matrix) * 2 * MARGIN >= 1;
    const baked = mayBake && this.#baked.get(quads, () => this.#bake(quads));
    if (baked) paintBaked(context, baked, matrix);
    else for (const quad of quads) this.#paintQuad(context, quad, matrix, isSnapped(shape));
    context.setTransform(matrix);
    context.imageSmoothingEnabled = imageSmoothingEnabled;
  }

  /** Frees, now and then, what is no longer drawn. */
  endFrame(): void {
    if (++this.#frames % FRAMES_KEPT > 0) return;
    this.#cutOuts.age();
    this.#baked.age();
  }

  #paintQuad(
    context: CanvasRenderingContext2D,
    quad: Quad,
    matrix: DOMMatrix,
    snaps: boolean,
  ): void {
    const toPixels = projection(matrix, snaps);
    const [a, b, c, d] = quadCorners(quad).map(toPixels) as [Point, Point, Point, Point];
    const { width, height } = context.canvas;
    if (Math.max(a.x, b.x, c.x, d.x) <= 0 || Math.min(a.x, b.x, c.x, d.x) >= width) return;
    if (Math.max(a.y, b.y, c.y, d.y) <= 0 || Math.min(a.y, b.y, c.y, d.y) >= height) return;
    const frame = this.#cutOut(quad, resolutionOf(quad, scaleOf(matrix)));
    const [across, down] = [frame?.width ?? 1, frame?.height ?? 1];
    context.setTransform(
      (b.x - a.x) / across,
      (b.y - a.y) / across,
      (d.x - a.x) / down,
      (d.y - a.y) / down,
      a.x,
      a.y,
    );
    if (frame) {
      context.imageSmoothingEnabled = !quad.image.pixelated;
      context.drawImage(frame, 0, 0);
    } else {
      context.fillStyle = quad.standIn;
      context.fillRect(0, 0, 1, 1);
    }
  }

  #cutOut(quad: Quad, resolution: number): HTMLCanvasElement | undefined {
    const picture = this.#images.get(quad.image.url);
    if (!picture) return undefined;
    const key = cutOutKey(picture, quad, resolution);
    return this.#cutOuts.get(key, () => cutOut(picture, quad, resolution));
  }

  /** Only a batch whose pixels all lie on one grid looks the same after baking. */
  #bake(quads: readonly Quad[]): Baked | undefined {
    const isExact = (quad: Quad): boolean =>
      Boolean(quad.image.pixelated) && this.#images.has(quad.image.url) && isOnGrid(quad);
    if (!quads.every(isExact)) return undefined;
    const area = rectangleAround(quads.flatMap(cornersOf));
    if (Math.max(area.width, area.height) > BAKING.longestSide) return undefined;
    const context = blankCanvas(area.width + 2 * MARGIN, area.height + 2 * MARGIN);
    const matrix = new DOMMatrix().translate(MARGIN - area.x, MARGIN - area.y);
    for (const quad of quads) this.#paintQuad(context, quad, matrix, true);
    return { canvas: context.canvas, area };
  }
}

/**
 * Upright, it fills whole pixels from the fraction of the picture that lies under them. Stretching
 * the picture to those pixels instead would move the tiles within it off those of other batches.
 */
function paintBaked(context: CanvasRenderingContext2D, baked: Baked, matrix: DOMMatrix): void {
  const { canvas, area } = baked;
  const { a: across, d: down } = matrix;
  context.imageSmoothingEnabled = false;
  if (matrix.b !== 0 || matrix.c !== 0 || across < 0 || down < 0) {
    context.drawImage(canvas, area.x - MARGIN, area.y - MARGIN);
    return;
  }
  const [x, y] = [matrix.e + area.x * across, matrix.f + area.y * down];
  const [left, top] = [snap(x), snap(y)];
  const [width, height] = [
    snap(x + area.width * across) - left,
    snap(y + area.height * down) - top,
  ];
  const fromX = MARGIN + (left - x - SNAP_BIAS) / across;
  const fromY = MARGIN + (top - y - SNAP_BIAS) / down;
  context.resetTransform();
  context.drawImage(canvas, fromX, fromY, width / across, height / down, left, top, width, height);
}

/** From a sprite's coordinates to the canvas's pixels: whole ones, if it snaps and is not tilted. */
function projection({ a, b, c, d, e, f }: DOMMatrix, snaps: boolean): (point: Point) => Point {
  const round = snaps && isAxisAligned(a, b) ? snap : Number;
  return ({ x, y }) => ({ x: round(a * x + c * y + e), y: round(b * x + d * y + f) });
}

function scaleOf({ a, b }: DOMMatrix): number {
  return Math.sqrt(a * a + b * b);
}
