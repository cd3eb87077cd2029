/** A canvas off the page. One that `isRead` is kept off the GPU, from which reading is slow. */
export function blankCanvas(
  width: number,
  height: number,
  isRead = false,
): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.ceil(width), 1);
  canvas.height = Math.max(Math.ceil(height), 1);
  return canvas.getContext("2d", { willReadFrequently: isRead }) as CanvasRenderingContext2D;
}
