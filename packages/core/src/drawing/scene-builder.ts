import type {
  Drawing,
  Group,
  Hotspot,
  HotspotOutline,
  Mark,
  Rectangle,
  Shape,
  Size,
} from "@cosmic/render";
import { extentOf } from "@cosmic/render/internal";
import { nested, type Transform } from "./transform.ts";
import type { Viewport } from "./viewport.ts";

/** A shape many times the size of the map is not tiled beyond this many copies each way. */
const MOST_COPIES = 16;

/** Marks for the world and for the HUD, in the order in which they were drawn. */
interface Planes {
  readonly world: Mark[];
  readonly hud: Mark[];
}

/** Flattens drawings into marks on the screen, with a copy on each side of any seam. */
export class SceneBuilder {
  readonly #viewport: Viewport;
  readonly #shapes: Planes = { world: [], hud: [] };
  readonly #hotspots: Planes = { world: [], hud: [] };

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  get marks(): Mark[] {
    return inLayers(this.#shapes.world);
  }

  get hud(): Mark[] {
    return inLayers(this.#shapes.hud);
  }

  hotspots(screen: Size): Hotspot[] {
    const within = (marks: Mark[], clip: Rectangle): Hotspot[] =>
      inLayers(marks).map((mark) => (mark.shape as HotspotOutline).locate(mark, clip));
    const { world, hud } = this.#hotspots;
    return [
      ...within(world, this.#viewport.field),
      ...within(hud, { x: 0, y: 0, ...screen }),
    ].filter(({ width, height }) => width * height > 0);
  }

  add(drawing: Drawing, transform: Transform): void {
    if (!drawing) return;
    if (isList(drawing)) for (const part of drawing) this.add(part, transform);
    else if (isGroup(drawing)) {
      const inner = nested(transform, drawing, this.#viewport);
      if (drawing.hotspot) this.#mark(drawing.hotspot, inner, this.#hotspots);
      this.add(drawing.drawing, inner);
    } else this.#mark(drawing, transform, this.#shapes);
  }

  #mark(shape: Shape, transform: Transform, planes: Planes): void {
    const { angle, parallaxX, parallaxY } = transform;
    const alpha = transform.alpha * (shape.style.alpha ?? 1);
    const layer = transform.layer + (shape.style.layer ?? 0);
    if (alpha <= 0) return;
    if (transform.onHud) {
      const { x, y, scale } = transform;
      planes.hud.push({ shape, x, y, angle, scale, alpha, layer });
      return;
    }
    const { space, field, eye } = this.#viewport;
    const { zoom } = eye;
    const scale = transform.scale * zoom;
    const extent = extentOf(shape) * Math.abs(transform.scale);
    const halfWidth = field.width / zoom / 2;
    const halfHeight = field.height / zoom / 2;
    const wraps = space.wraps && transform.wraps;
    const periodX = wraps ? periodOf(space.width, parallaxX, halfWidth) : Infinity;
    const periodY = wraps ? periodOf(space.height, parallaxY, halfHeight) : Infinity;
    const reachX = halfWidth + Math.min(extent, MOST_COPIES * periodX);
    const reachY = halfHeight + Math.min(extent, MOST_COPIES * periodY);
    const left = firstCopy(transform.x - eye.x * parallaxX, reachX, periodX);
    const top = firstCopy(transform.y - eye.y * parallaxY, reachY, periodY);
    for (let down = top; down <= reachY && down < Infinity; down += periodY) {
      for (let across = left; across <= reachX && across < Infinity; across += periodX) {
        const x = field.x + field.width / 2 + across * zoom;
        const y = field.y + field.height / 2 + down * zoom;
        planes.world.push({ shape, x, y, angle, scale, alpha, layer });
      }
    }
  }
}

/**
 * How far apart copies are on a torus. A layer that scrolls slowly must repeat sooner, or it would
 * jump when the camera crosses the seam. One that hardly moves has no copies.
 */
function periodOf(size: number, parallax: number, halfShown: number): number {
  const period = size * Math.abs(parallax);
  return parallax === 1 || MOST_COPIES * period > halfShown ? period : Infinity;
}

/** The offset of the first copy that is not before the picture, or infinity if there is none. */
function firstCopy(offset: number, reach: number, period: number): number {
  if (period < Infinity) return offset + Math.ceil((-reach - offset) / period) * period;
  return offset < -reach ? Infinity : offset;
}

function isList(drawing: Drawing): drawing is readonly Drawing[] {
  return Array.isArray(drawing);
}

function isGroup(drawing: Shape | Group): drawing is Group {
  return drawing.type === "group" || drawing.type === "hud";
}

function inLayers(marks: Mark[]): Mark[] {
  for (let at = 1; at < marks.length; at++) {
    if (marks[at]!.layer < marks[at - 1]!.layer) return marks.sort((a, b) => a.layer - b.layer);
  }
  return marks;
}
