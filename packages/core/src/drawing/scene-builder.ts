import type {
  AppliedEffect,
  Drawing,
  Effect,
  Group,
  Mark,
  Rectangle,
  Scene,
  ScrollArea,
  Shape,
  Size,
} from "@cosmic/render";
import { extentOf, type HotspotOutline, type Layout, snap } from "@cosmic/render/internal";
import { snappedMark } from "./pixel-perfect.ts";
import { identity, nested, type Transform } from "./transform.ts";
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
  readonly #layout: Layout;
  readonly #snaps: boolean;
  readonly #hotspots: Planes = { world: [], hud: [] };
  readonly #lighting: Planes = { world: [], hud: [] };
  /** Where shapes go: into the picture, or for a while into a mask. */
  #shapes: Planes = { world: [], hud: [] };

  /** `snaps` puts every shape on a whole pixel. */
  constructor(viewport: Viewport, layout: Layout, snaps = false) {
    this.#viewport = viewport;
    this.#layout = layout;
    this.#snaps = snaps;
  }

  /** All that was added, as the parts of a scene. */
  finish(screen: Size): Pick<Scene, "marks" | "hud" | "hotspots" | "lists"> {
    const within = (marks: Mark[], clip: Rectangle) =>
      inOrder(marks).map((mark) => (mark.shape as HotspotOutline).locate(mark, clip));
    const areas = [
      ...within(this.#hotspots.world, this.#viewport.field),
      ...within(this.#hotspots.hud, { x: 0, y: 0, ...screen }),
    ].filter(({ width, height }) => width * height > 0);
    const hotspots = areas.filter((area) => !("axis" in area));
    const lists = areas.filter((area): area is ScrollArea => "axis" in area);
    return {
      marks: this.#finished(this.#shapes.world),
      hud: this.#finished(this.#shapes.hud),
      ...(hotspots.length > 0 && { hotspots }),
      ...(lists.length > 0 && { lists }),
    };
  }

  add(drawing: Drawing, transform: Transform): void {
    if (!drawing) return;
    if (isList(drawing)) for (const part of drawing) this.add(part, transform);
    else if (isGroup(drawing)) {
      const inner = nested(transform, drawing, this.#viewport);
      if (drawing.effect) inner.effect = this.#applied(drawing.effect, inner);
      if (drawing.hotspot) this.#mark(drawing.hotspot, inner, this.#hotspots);
      if (drawing.lighting) this.#light(drawing.lighting, inner);
      this.add(drawing.layOut?.(this.#layout) ?? drawing.drawing, inner);
    } else this.#mark(drawing, transform, this.#shapes);
  }

  #light(shape: Shape, transform: Transform): void {
    // Walls are where the map has them, whichever body draws their shadows.
    const placing = "occluder" in shape ? { ...identity(), wraps: false } : transform;
    // Only copies at the seams may share a shape, since they will also share their shadows.
    this.#mark({ ...shape }, placing, this.#lighting);
  }

  #applied(effect: Effect, transform: Transform): AppliedEffect {
    const plane = transform.onHud ? "hud" : "world";
    const outer = transform.effect;
    // Lights that are drawn later join this same list.
    if (effect.type === "darkness") return { effect, stencil: this.#lighting[plane], outer };
    const picture = this.#shapes;
    this.#shapes = { world: [], hud: [] };
    this.add(effect.stencil, { ...transform, alpha: 1, effect: undefined });
    const stencil = this.#finished(this.#shapes[plane]);
    this.#shapes = picture;
    return { effect, stencil, outer };
  }

  #finished(marks: Mark[]): Mark[] {
    return inOrder(this.#snaps ? marks.map(snappedMark) : marks);
  }

  #mark(shape: Shape, transform: Transform, planes: Planes): void {
    const { angle, parallaxX, parallaxY, foot, effect } = transform;
    const alpha = transform.alpha * (shape.style.alpha ?? 1);
    const layer = transform.layer + (shape.style.layer ?? 0);
    if (alpha <= 0) return;
    if (transform.onHud) {
      const { x, y, scale } = transform;
      planes.hud.push({ shape, x, y, angle, scale, alpha, layer, depth: foot, effect });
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
      // Each copy is sorted by where it stands itself, so the order holds across a seam.
      const depth = foot === undefined ? foot : depthOf(down + foot - transform.y, field, zoom);
      for (let across = left; across <= reachX && across < Infinity; across += periodX) {
        const x = field.x + field.width / 2 + across * zoom;
        const y = field.y + field.height / 2 + down * zoom;
        planes.world.push({ shape, x, y, angle, scale, alpha, layer, depth, effect });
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

/** A place on the screen, without the rounding errors that would shuffle the parts of one drawing. */
function depthOf(belowEye: number, field: Rectangle, zoom: number): number {
  return snap(1024 * (field.y + field.height / 2 + belowEye * zoom)) / 1024;
}

function inOrder(marks: Mark[]): Mark[] {
  for (let at = 1; at < marks.length; at++) {
    if (compare(marks[at]!, marks[at - 1]!) < 0) return marks.sort(compare);
  }
  return marks;
}

/** By layer, and then by depth. What has no depth comes first. */
function compare(a: Mark, b: Mark): number {
  if (a.layer !== b.layer || a.depth === b.depth) return a.layer - b.layer;
  return (a.depth ?? -Infinity) - (b.depth ?? -Infinity);
}
