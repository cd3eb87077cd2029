import { type Point, polar, Random, Vector } from "@cosmic/math";
import { circle, type Drawing, place } from "@cosmic/render";
import type { View } from "../drawing/view.ts";
import { Flyer } from "../flyers/flyer.ts";
import { ease } from "../time/easing.ts";
import type { Step } from "../world/step.ts";

const MOST_PARTICLES = 10_000;

/**
 * A spray of particles. They exist only in the picture, as a function of the burst's age, so the
 * simulation counts one number however many there are. List it in `kinds`.
 * @example step.add(new Burst(this), { color: "gold", count: 30 });
 */
export class Burst extends Flyer {
  /** Where it began. */
  position: Vector;
  /** The whole spray's drift. */
  velocity: Vector = new Vector();
  /** How many particles there are, up to 10,000. */
  count = 16;
  /** Their colour, as in CSS. */
  color = "#fff";
  /** Each particle's radius at the start. */
  size = 2;
  /** How far the fastest particles get. */
  reach = 60;
  /** How long it lasts. */
  seconds = 0.6;
  /** The middle of the spray, in degrees. */
  angle = 0;
  /** The width of the spray, in degrees. */
  spread = 360;
  /** Downward acceleration. */
  gravity = 0;
  /** The layer that it is drawn in. */
  layer = 1;
  /** Seconds since it began. */
  age = 0;

  /** Makes a burst at a point, such as a body. */
  constructor(at: Point = new Vector()) {
    super();
    this.position = new Vector(at.x, at.y);
  }

  /** Ages, and removes itself at the end. */
  override tick(step: Step): void {
    this.age += step.dt;
    if (this.age > this.seconds) step.remove(this);
  }

  /** The particles at its present age. */
  override draw(view: View): Drawing {
    const age = Math.max(this.age - (1 - view.blend) * view.dt, 0) + view.afterEnd;
    const life = age / this.seconds;
    if (!(life < 1)) return undefined;
    // A stream of its own gives the same particles in every picture.
    const random = new Random(this.id >>> 0);
    const spark = circle(this.size, { fill: this.color, layer: this.layer });
    const fall = { x: 0, y: (this.gravity * age * age) / 2 };
    const middle = this.position.plus(this.velocity.times(age)).plus(fall);
    return Array.from({ length: Math.min(this.count, MOST_PARTICLES) }, () => {
      const angle = this.angle + this.spread * random.between(-0.5, 0.5);
      const distance = this.reach * random.between(0.2, 1) * ease("out", life);
      const { x, y } = middle.plus(polar(angle, distance));
      return place(spark, { x, y, alpha: 1 - life * life, scale: 1 - life / 2 });
    });
  }
}
