import { clamp, cosDeg, type Point, sinDeg, Vector } from "@cosmic/math";
import type { View, Viewpoint } from "../drawing/view.ts";
import { Body } from "../flyers/body.ts";
import { Flyer } from "../flyers/flyer.ts";
import { Timer } from "../time/timer.ts";
import { Tween } from "../time/tween.ts";
import type { Step } from "../world/step.ts";

/**
 * Shows part of a map that is larger than the game's `screen`. List it in `kinds` and add one.
 * Bodies well off screen are then not asked to draw, so leave the HUD to a plain flyer.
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

  override tick(step: Step): void {
    const target: Point = step.find(Body, this.target) ?? this.position;
    this.travel = step.space.offset(this.position, target).times(step.dt / (this.lag + step.dt));
    this.position = step.space.wrap(this.position.plus(this.travel));
    const zoom = this.zoom.value;
    this.zoom.advance(step.dt);
    this.zoomChange = this.zoom.value - zoom;
    this.shaking.rings(step.dt);
  }

  override viewpoint({ space, field, blend, time }: View): Viewpoint {
    const zoom = this.zoom.value - this.zoomChange * (1 - blend);
    const { x, y } = this.position.minus(this.travel.times(1 - blend));
    // On a flat map it stops at the edges, or centres a map that is too small to fill the picture.
    const inside = (at: number, shown: number, size: number): number => {
      const half = Math.min(shown / zoom, size) / 2;
      return space.wraps ? at : clamp(at, half, size - half);
    };
    // Two unrelated frequencies look random, and leave the world's stream alone.
    const tremor = this.shakeSize * (1 - this.shaking.progress);
    return {
      x: inside(x, field.width, space.width) + tremor * sinDeg(time * 8300),
      y: inside(y, field.height, space.height) + tremor * cosDeg(time * 6100),
      zoom,
    };
  }
}
