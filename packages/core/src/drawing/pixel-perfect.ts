import { type Point, shortest } from "@cosmic/math";
import type { Mark, Rectangle } from "@cosmic/render";
import { snap, spriteArea } from "@cosmic/render/internal";
import type { Viewpoint } from "./view.ts";
import type { Viewport } from "./viewport.ts";

/** Moves an eye so that the map's whole units fall on whole pixels, and so scroll as one. */
export function snappedEye({ x, y, zoom }: Viewpoint, field: Rectangle): Viewpoint {
  const snapped = (at: number, shown: number): number =>
    (Math.round(at * zoom) - Math.round(shown / 2) + shown / 2) / zoom;
  return { x: snapped(x, field.width), y: snapped(y, field.height), zoom };
}

/** Moves a mark to a whole pixel. Of a sprite that is the corner, since its size may be odd. */
export function snappedMark(mark: Mark): Mark {
  const { shape, scale, angle } = mark;
  const isSprite = shape.type === "sprite";
  // At any other scale, batches that touch would be moved apart.
  if (isSprite && shape.quads && !Number.isInteger(scale)) return mark;
  const corner = isSprite && angle === 0 ? (shape.quads?.[0] ?? spriteArea(shape)) : undefined;
  const snapped = (at: number, offset = 0): number =>
    snap(at) + Math.round(offset * scale) - offset * scale;
  return { ...mark, x: snapped(mark.x, corner?.x), y: snapped(mark.y, corner?.y) };
}

/** Where a body was in the last picture, and whether it was then moving with the camera. */
interface Sighting extends Point {
  readonly alongX: boolean;
  readonly alongY: boolean;
}

/**
 * Keeps still, on the screen, the bodies that move with the camera. A body and the eye are each
 * rounded to a whole pixel, at different moments, so the gap between them would tremble. For such
 * a body it is the gap that is rounded. Any other stays in step with the map.
 */
export class Escort {
  #before = new Map<number, Sighting>();
  #now = new Map<number, Sighting>();
  #viewport: Viewport | undefined;
  #lastAim: Point | undefined;

  /** Begins a picture. */
  begin(viewport: Viewport): void {
    this.#lastAim = this.#viewport?.aim;
    this.#viewport = viewport;
    this.#before = this.#now;
    this.#now = new Map();
  }

  /** Moves a body's place by less than a pixel, so that it is rounded the right way. */
  steady(id: number, place: { x: number; y: number }): void {
    const { aim, eye, space } = this.#viewport as Viewport;
    const lastAim = this.#lastAim ?? aim;
    const last = this.#before.get(id) ?? { x: place.x, y: place.y, alongX: false, alongY: false };
    const goesAlong = (axis: "x" | "y", size: number, did: boolean): boolean => {
      const way = (by: number): number => (space.wraps ? shortest(by, size) : by);
      const [moved, panned] = [way(place[axis] - last[axis]), way(aim[axis] - lastAim[axis])];
      // A picture that is painted again, as under a menu, must not shift.
      return moved === 0 && panned === 0 ? did : Math.abs(moved - panned) < Math.abs(moved);
    };
    const alongX = goesAlong("x", space.width, last.alongX);
    const alongY = goesAlong("y", space.height, last.alongY);
    this.#now.set(id, { x: place.x, y: place.y, alongX, alongY });
    if (alongX) place.x += eye.x - aim.x;
    if (alongY) place.y += eye.y - aim.y;
  }
}
