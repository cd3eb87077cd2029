import { clamp, cosDeg, type Point, sinDeg, Vector } from "@cosmic/math";
import type { View, Viewpoint } from "../drawing/view.ts";
import { Body } from "../flyers/body.ts";
import { Flyer } from "../flyers/flyer.ts";
import { Timer } from "../time/timer.ts";
import { Tween } from "../time/tween.ts";
import type { Step } from "../world/step.ts";

// These keys are symbols, because a game's own subclass may already use any name.
/** The key of the method that gives the point which a camera moves towards. */
export const AIM: unique symbol = /* @__PURE__ */ Symbol("aim");
/** The key of the method that settles what a camera shows, before it is shaken. */
export const COMPOSE: unique symbol = /* @__PURE__ */ Symbol("compose");

/**
 * Shows part of a map that is larger than the game's `screen`. List it in `kinds` and add one.
 * Bodies well off screen are then not asked to draw, so leave the HUD to a plain flyer.
 * For limits, a dead zone or several bodies, use a {@link TrackingCamera}.
 * @example
 * const ship = step.add(new Ship());
 * step.add(new Camera()).follow(ship, { lag: 0.2 });
 */
export class Camera extends Flyer {
  /** The point of the map in the middle of the picture. */
  position: Vector = new Vector();
  /** How much it enlarges. Glide with `camera.zoom.to(2, 0.5)`. */
  zoom: Tween = new Tween(1);
  /** The id of the body that it follows, or 0. */
  target = 0;
  /** Roughly the seconds that it trails behind its target. */
  lag = 0;
  private travel = new Vector();
  private zoomChange = 0;
  private shakeSize = 0;
  private shaking = new Timer(0, { running: false });

  /** Cuts to a body and stays with it. */
  follow(body: Body, options: { readonly lag?: number } = {}): this {
    this.target = body.id;
    this.lag = options.lag ?? this.lag;
    this.position = body.position;
    return this;
  }

  /** Trembles by up to `size`, dying away. */
  shake(size: number, seconds = 0.3): void {
    this.shakeSize = size;
    this.shaking.restart(seconds);
  }

  /** Moves towards its target, and lets its zoom and its shake run. */
  override tick(step: Step): void {
    const target = this[AIM](step);
    this.travel = step.space.offset(this.position, target).times(step.dt / (this.lag + step.dt));
    this.position = step.space.wrap(this.position.plus(this.travel));
    const zoom = this.zoom.value;
    this.zoom.advance(step.dt);
    this.zoomChange = this.zoom.value - zoom;
    this.shaking.rings(step.dt);
  }

  /** What it shows, between one step and the next. */
  override viewpoint(view: View): Viewpoint {
    const behind = 1 - view.blend;
    const { x, y } = this.position.minus(this.travel.times(behind));
    const eye = this[COMPOSE](view, { x, y, zoom: this.zoom.value - this.zoomChange * behind });
    // Two unrelated frequencies look random, and leave the world's stream alone. They go by the
    // shake's own timer, so that it holds still while the camera is paused.
    const phase = this.shaking.left + behind * view.dt;
    const tremor = this.shakeSize * (1 - this.shaking.progress);
    return {
      x: eye.x + tremor * sinDeg(phase * 8300),
      y: eye.y + tremor * cosDeg(phase * 6100),
      zoom: eye.zoom,
    };
  }

  /** @internal */
  [AIM](step: Step): Point {
    return step.find(Body, this.target) ?? this.position;
  }

  /** @internal */
  [COMPOSE]({ space, field }: View, eye: Viewpoint): Viewpoint {
    if (space.wraps) return eye;
    const { zoom } = eye;
    return {
      x: keepWithin(eye.x, field.width / zoom, 0, space.width),
      y: keepWithin(eye.y, field.height / zoom, 0, space.height),
      zoom,
    };
  }
}

/** Stops the middle of a picture at the ends of a stretch, or centres one too short to fill it. */
export function keepWithin(middle: number, shown: number, start: number, length: number): number {
  const half = Math.min(shown, length) / 2;
  return clamp(middle, start + half, start + length - half);
}
