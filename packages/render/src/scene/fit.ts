import type { Rectangle, Size } from "../support/rectangle.ts";
import type { Pane } from "./scene.ts";

/** Where a scene lies in a box. */
export interface Fit {
  /** The scene's left edge. */
  readonly x: number;
  /** The scene's top edge. */
  readonly y: number;
  /** How much the scene is enlarged. */
  readonly scale: number;
}

/**
 * Centres a scene in a box, as large as it can be without distortion. A `pixelPerfect` scene is
 * enlarged by a whole number of device pixels, of which there are `pixelRatio` to the box's unit.
 * @example
 * const { x, y, scale } = fit(scene, canvas.getBoundingClientRect(), devicePixelRatio);
 * const pointer = { x: (event.offsetX - x) / scale, y: (event.offsetY - y) / scale };
 */
export function fit(
  scene: Size & { readonly pixelPerfect?: boolean },
  box: Size,
  pixelRatio = 1,
): Fit {
  const scale = Math.min(box.width / scene.width, box.height / scene.height);
  if (scene.pixelPerfect) {
    const width = Math.round(box.width * pixelRatio);
    const height = Math.round(box.height * pixelRatio);
    const multiple = Math.floor(Math.min(width / scene.width, height / scene.height));
    const margin = (spare: number): number => Math.floor(spare / 2) / pixelRatio;
    // A box smaller than the scene has no whole multiple, and shrinks it like any other.
    if (multiple >= 1) {
      return {
        x: margin(width - scene.width * multiple),
        y: margin(height - scene.height * multiple),
        scale: multiple / pixelRatio,
      };
    }
  }
  return {
    x: (box.width - scene.width * scale) / 2,
    y: (box.height - scene.height * scale) / 2,
    scale,
  };
}

/** Where a pane's scene lies in the box, given where the outer scene does. */
export function fitPane({ area, scene }: Pane, outer: Fit): Fit {
  const { x, y, scale } = fit({ width: scene.width, height: scene.height }, area);
  return {
    x: outer.x + (area.x + x) * outer.scale,
    y: outer.y + (area.y + y) * outer.scale,
    scale: scale * outer.scale,
  };
}

/** An area of a scene in whole pixels of its box. */
export function pixelsOf(area: Rectangle, { x, y, scale }: Fit): Rectangle {
  const [left, top] = [Math.round(x + area.x * scale), Math.round(y + area.y * scale)];
  const width = Math.round(x + (area.x + area.width) * scale) - left;
  const height = Math.round(y + (area.y + area.height) * scale) - top;
  return { x: left, y: top, width, height };
}
