import { Body, type Drawing, type Point, type Pose, polar, type Step } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { shot } from "../art/ship.ts";

export const BULLET = { speed: 100, seconds: 6 };
/** Seconds of flight that a bullet is given at once, to clear the ship that fired it. */
export const HEAD_START = 0.1;

export class Bullet extends Body {
  override radius = 3;
  age = 0;

  static fire(step: Step, muzzle: Pose, shipVelocity: Point): Bullet {
    const velocity = polar(muzzle.angle, BULLET.speed).plus(shipVelocity);
    const position = step.space.wrap(velocity.times(HEAD_START).plus(muzzle));
    return step.add(new Bullet(), { position, velocity });
  }

  get secondsLeft(): number {
    return BULLET.seconds - this.age;
  }

  override move(step: Step): void {
    super.move(step);
    this.age += step.dt;
    if (this.age > BULLET.seconds) step.remove(this);
  }

  override draw(): Drawing {
    return shot(this, COLORS.shot, this.secondsLeft);
  }
}
