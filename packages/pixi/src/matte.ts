import { box, type Mark, type Rectangle } from "@cosmic/render";

/**
 * Four boxes that cover everything within `reach` of an area. They clip what came before them,
 * and unlike a mask they need no stencil and do not break the batch.
 */
export function matteAround(area: Rectangle, reach: number, fill: string): Mark[] {
  const shape = box(2 * reach, 2 * reach, { fill });
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  const [across, down] = [area.width / 2 + reach, area.height / 2 + reach];
  const centers = [
    { x: x - across, y },
    { x: x + across, y },
    { x, y: y - down },
    { x, y: y + down },
  ];
  return centers.map(({ x, y }) => ({ shape, x, y, angle: 0, scale: 1, alpha: 1, layer: 0 }));
}
