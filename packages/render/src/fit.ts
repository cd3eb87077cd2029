/** A width and a height. A scene is one, and so is a `DOMRect`. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a scene lies in a box: its top left corner, and how much it is enlarged. */
export interface Fit {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/**
 * Centres a scene in a box, as large as it can be without distortion.
 * @example
 * const { x, y, scale } = fit(scene, canvas.getBoundingClientRect());
 * const pointer = { x: (event.offsetX - x) / scale, y: (event.offsetY - y) / scale };
 */
export function fit(scene: Size, box: Size): Fit {
  const scale = Math.min(box.width / scene.width, box.height / scene.height);
  return {
    x: (box.width - scene.width * scale) / 2,
    y: (box.height - scene.height * scale) / 2,
    scale,
  };
}
