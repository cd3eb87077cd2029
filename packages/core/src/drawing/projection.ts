import { cosDeg, type Point, type Space, shortest, sinDeg, Vector } from "@cosmic/math";
import {
  type Drawing,
  extentOf,
  type Group,
  type Mark,
  type Rectangle,
  type Shape,
} from "@cosmic/render";
import type { Viewpoint } from "./view.ts";

/** Where a drawing stands in the world, or on the screen once it is part of the HUD. */
export interface Stance {
  x: number;
  y: number;
  angle: number;
  scale: number;
  alpha: number;
  layer: number;
  onHud: boolean;
}

export function originStance(): Stance {
  return { x: 0, y: 0, angle: 0, scale: 1, alpha: 1, layer: 0, onHud: false };
}

/** A shape many times the size of the map is not tiled beyond this many copies each way. */
const MOST_COPIES = 16;

/** Flattens drawings into marks on the screen, with a copy on each side of any seam. */
export class Projection {
  readonly marks: Mark[] = [];
  readonly hud: Mark[] = [];
  readonly #space: Space;
  readonly #field: Rectangle;
  readonly #eye: Viewpoint;
  /** Half of what the field shows, in the map's units. */
  readonly #halfWidth: number;
  readonly #halfHeight: number;

  constructor(space: Space, field: Rectangle, eye: Viewpoint) {
    this.#space = space;
    this.#field = field;
    this.#eye = eye;
    this.#halfWidth = field.width / eye.zoom / 2;
    this.#halfHeight = field.height / eye.zoom / 2;
  }

  /** Whether any of a circle on the map is in the picture. */
  shows(x: number, y: number, radius: number): boolean {
    const { width, height, wraps } = this.#space;
    const dx = wraps ? shortest(x - this.#eye.x, width) : x - this.#eye.x;
    const dy = wraps ? shortest(y - this.#eye.y, height) : y - this.#eye.y;
    return Math.abs(dx) <= this.#halfWidth + radius && Math.abs(dy) <= this.#halfHeight + radius;
  }

  toWorld(screen: Point): Vector {
    const { x, y, width, height } = this.#field;
    const fromMiddle = new Vector(screen.x - x - width / 2, screen.y - y - height / 2);
    return this.#space.wrap(fromMiddle.times(1 / this.#eye.zoom).plus(this.#eye));
  }

  toScreen(point: Point): Vector {
    const { x, y, width, height } = this.#field;
    const fromMiddle = this.#space.offset(this.#eye, point).times(this.#eye.zoom);
    return fromMiddle.plus({ x: x + width / 2, y: y + height / 2 });
  }

  add(drawing: Drawing, stance: Stance): void {
    if (!drawing) return;
    if (isList(drawing)) for (const part of drawing) this.add(part, stance);
    else if (isGroup(drawing)) this.add(drawing.drawing, nested(stance, drawing));
    else this.#mark(drawing, stance);
  }

  #mark(shape: Shape, stance: Stance): void {
    const { angle } = stance;
    const alpha = stance.alpha * (shape.style.alpha ?? 1);
    const layer = stance.layer + (shape.style.layer ?? 0);
    if (alpha <= 0) return;
    if (stance.onHud) {
      this.hud.push({ shape, x: stance.x, y: stance.y, angle, scale: stance.scale, alpha, layer });
      return;
    }
    const { width, height, wraps } = this.#space;
    const field = this.#field;
    const { zoom } = this.#eye;
    const scale = stance.scale * zoom;
    const extent = extentOf(shape) * Math.abs(stance.scale);
    const dx = stance.x - this.#eye.x;
    const dy = stance.y - this.#eye.y;
    const reachX = this.#halfWidth + Math.min(extent, wraps ? MOST_COPIES * width : extent);
    const reachY = this.#halfHeight + Math.min(extent, wraps ? MOST_COPIES * height : extent);
    // Start from the top left copy that shows. A flat map has just the one, shown or not.
    const left = wraps ? dx + Math.ceil((-reachX - dx) / width) * width : dx;
    const top = wraps ? dy + Math.ceil((-reachY - dy) / height) * height : dy;
    if (!wraps && (left < -reachX || top < -reachY)) return;
    for (let down = top; down <= reachY; down += wraps ? height : Infinity) {
      for (let across = left; across <= reachX; across += wraps ? width : Infinity) {
        const x = field.x + field.width / 2 + across * zoom;
        const y = field.y + field.height / 2 + down * zoom;
        this.marks.push({ shape, x, y, angle, scale, alpha, layer });
      }
    }
  }
}

function isList(drawing: Drawing): drawing is readonly Drawing[] {
  return Array.isArray(drawing);
}

function isGroup(drawing: Shape | Group): drawing is Group {
  return drawing.type === "group" || drawing.type === "hud";
}

function nested(outer: Stance, { type, placement }: Group): Stance {
  const { x = 0, y = 0, angle = 0, scale = 1, alpha = 1, layer = 0 } = placement;
  const parent = type === "hud" && !outer.onHud ? { ...originStance(), onHud: true } : outer;
  const turned = parent.angle !== 0 && (x !== 0 || y !== 0);
  const cos = turned ? cosDeg(parent.angle) : 1;
  const sin = turned ? sinDeg(parent.angle) : 0;
  return {
    x: parent.x + (x * cos - y * sin) * parent.scale,
    y: parent.y + (x * sin + y * cos) * parent.scale,
    angle: parent.angle + angle,
    scale: parent.scale * scale,
    alpha: parent.alpha * alpha,
    layer: parent.layer + layer,
    onHud: parent.onHud,
  };
}
