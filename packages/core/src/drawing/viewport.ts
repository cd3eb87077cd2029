import { type Point, type Space, shortest, Vector } from "@cosmic/math";
import type { Rectangle } from "@cosmic/render";
import type { Viewpoint } from "./view.ts";

/** Which part of the map is shown, and where on the screen. */
export class Viewport {
  constructor(
    readonly space: Space,
    readonly field: Rectangle,
    readonly eye: Viewpoint,
    /** Whether a camera chose the eye. Without one nothing scrolls, so there is no parallax. */
    readonly scrolls: boolean,
    /** Where the camera wanted the eye, before that was moved to a whole pixel. */
    readonly aim: Point = eye,
  ) {}

  /** How far a point is outside the picture along its farther axis, in the map's units. */
  distanceTo({ x, y }: Point): number {
    const { space, field, eye } = this;
    const dx = space.wraps ? shortest(x - eye.x, space.width) : x - eye.x;
    const dy = space.wraps ? shortest(y - eye.y, space.height) : y - eye.y;
    return Math.max(
      Math.abs(dx) - field.width / eye.zoom / 2,
      Math.abs(dy) - field.height / eye.zoom / 2,
    );
  }

  /** A placement's `parallax` along each axis. */
  parallaxOf(parallax: number | Point): Point {
    if (!this.scrolls) return { x: 1, y: 1 };
    return typeof parallax === "number" ? { x: parallax, y: parallax } : parallax;
  }

  sightAt(parallax: number | Point): Rectangle {
    const { field, eye } = this;
    const { x, y } = this.parallaxOf(parallax);
    const [width, height] = [field.width / eye.zoom, field.height / eye.zoom];
    return { x: eye.x * x - width / 2, y: eye.y * y - height / 2, width, height };
  }

  toWorld(screen: Point): Vector {
    const { x, y, width, height } = this.field;
    const fromMiddle = new Vector(screen.x - x - width / 2, screen.y - y - height / 2);
    return this.space.wrap(fromMiddle.times(1 / this.eye.zoom).plus(this.eye));
  }

  toScreen(point: Point): Vector {
    const { x, y, width, height } = this.field;
    const fromMiddle = this.space.offset(this.eye, point).times(this.eye.zoom);
    return fromMiddle.plus({ x: x + width / 2, y: y + height / 2 });
  }
}
