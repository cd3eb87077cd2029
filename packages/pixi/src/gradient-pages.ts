import type { ColorStop, Gradient } from "@cosmic/render";
import { blankCanvas } from "@cosmic/render/canvas/internal";
import { courseOf, type Figure, withStops } from "@cosmic/render/internal";
import type { TriangleMesh } from "./mesh.ts";
import { TexturePage } from "./texture-page.ts";

/** The side of a gradient's texture. */
const SIZE = 256;
/** The share of it that the colours run across. The outermost pixels hold the colours beyond. */
export const GRADIENT_SPAN: number = (SIZE - 2) / SIZE;

/** One texture for each distinct run of colours in use. */
export class GradientPages {
  readonly #pages = new Map<string, TexturePage>();

  /** Colours that run from left to right, or from the middle out. Retain the page. */
  pageOf(type: Gradient["type"], stops: readonly ColorStop[]): TexturePage {
    const key = JSON.stringify([type, stops]);
    const page =
      this.#pages.get(key) ??
      new TexturePage(pictureOf(type, stops), false, () => this.#pages.delete(key));
    this.#pages.set(key, page);
    return page;
  }

  /** The texture of a figure's fill, whose corners are `positions` at `scale` pixels to the unit. */
  textureOf(
    gradient: Gradient,
    shape: Figure,
    positions: Float32Array,
    scale: number,
  ): TriangleMesh["texture"] {
    const { from, to } = courseOf(gradient, shape);
    const [alongX, alongY] = [to.x - from.x, to.y - from.y];
    const squared = alongX * alongX + alongY * alongY || 1;
    const uvs = positions.map((value, at) => {
      if (gradient.type === "radial")
        return 0.5 + (GRADIENT_SPAN * value) / scale / (2 * to.x || 1);
      if (at % 2 === 1) return 0.5;
      const [x, y] = [value / scale - from.x, (positions[at + 1] ?? 0) / scale - from.y];
      return 0.5 + GRADIENT_SPAN * ((x * alongX + y * alongY) / squared - 0.5);
    });
    return { page: this.pageOf(gradient.type, gradient.stops).retain(), uvs };
  }
}

function pictureOf(type: Gradient["type"], stops: readonly ColorStop[]): HTMLCanvasElement {
  const context = blankCanvas(SIZE, type === "radial" ? SIZE : 1, true);
  const middle = SIZE / 2;
  const paint =
    type === "radial"
      ? context.createRadialGradient(middle, middle, 0, middle, middle, middle - 1)
      : context.createLinearGradient(1, 0, SIZE - 1, 0);
  context.fillStyle = withStops(paint, stops, context);
  context.fillRect(0, 0, SIZE, SIZE);
  return context.canvas;
}
