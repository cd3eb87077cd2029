import type { Point } from "@cosmic/math";
import { fit } from "../scene/fit.ts";
import type { Size } from "../support/rectangle.ts";

/** A tall picture narrower than this many dots has too few columns for its words and its pieces. */
const NARROW = 96;
/** A scene is tall if it is no wider than this share of its height. */
const TALL = 0.6;

/** Fits a scene to a field of dots. A tall, narrow one is drawn twice as wide, if there is room. */
export class Viewport {
  /** Dots to the scene's unit, down the screen. */
  readonly scale: number;
  /** Dots to the scene's unit, across the screen. */
  readonly across: number;
  private readonly corner: Point;

  constructor(scene: Size, dots: Size) {
    const { y, scale } = fit({ width: scene.width, height: scene.height }, dots);
    const width = scene.width * scale;
    const isCramped = width < NARROW && scene.width <= TALL * scene.height;
    this.scale = scale;
    this.across = isCramped && 2 * width <= dots.width ? 2 * scale : scale;
    this.corner = { x: (dots.width - scene.width * this.across) / 2, y };
  }

  toDots(x: number, y: number): Point {
    return { x: this.corner.x + x * this.across, y: this.corner.y + y * this.scale };
  }

  toScene(x: number, y: number): Point {
    return { x: (x - this.corner.x) / this.across, y: (y - this.corner.y) / this.scale };
  }
}
