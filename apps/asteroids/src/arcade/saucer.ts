import {
  type Drawing,
  leadTarget,
  nearest,
  polar,
  type Step,
  Timer,
  type View,
} from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { saucer } from "../art/saucer.ts";
import { sounds } from "../sounds.ts";
import { explode } from "../wreck.ts";
import { MISSILE, SaucerMissile } from "./missiles.ts";
import { Striker } from "./piece.ts";
import { Ship } from "./ship.ts";

export const SAUCER_SPEED = 150;
const CLIMBS = [0, 0, -45, 45];
const MOST_MISSILES = 2;

export class Saucer extends Striker {
  small: boolean;
  zigzag = new Timer(1, { repeats: true });
  reload = new Timer(0.5, { repeats: true });

  constructor(small = false) {
    super();
    this.small = small;
    this.radius = small ? 7.5 : 15;
  }

  override get points(): number {
    return this.small ? 1000 : 200;
  }

  override move(step: Step): void {
    const x = this.x + this.vx * step.dt;
    if (x < 0 || x >= step.space.width) step.remove(this);
    else super.move(step);
  }

  override tick(step: Step): void {
    step.play(this.small ? sounds.sirenSmall : sounds.sirenLarge, this);
    if (this.zigzag.rings(step.dt)) this.#veer(step);
    if (this.reload.rings(step.dt)) this.#fire(step);
  }

  #veer({ random }: Step): void {
    this.velocity = polar((this.vx > 0 ? 0 : 180) + random.pick(CLIMBS), SAUCER_SPEED);
  }

  #fire(step: Step): void {
    if (step.every(SaucerMissile).length >= MOST_MISSILES) return;
    const muzzle = this.radius + MISSILE.radius + 1;
    const aims = this.small || step.random.chance(0.25);
    const angle = (aims ? this.#aim(step, muzzle) : undefined) ?? step.random.angle();
    step.add(new SaucerMissile(), {
      position: step.space.wrap(polar(angle, muzzle).plus(this)),
      velocity: polar(angle, MISSILE.speed),
    });
    step.play(sounds.saucerFire, this);
  }

  #aim(step: Step, muzzle: number): number | undefined {
    const ship = nearest(step, Ship, this);
    if (!ship) return undefined;
    // Starting at the muzzle is like having left the centre a moment ago.
    const earlier = ship.velocity.times(muzzle / MISSILE.speed);
    const offset = step.space.offset(this, ship).minus(earlier);
    // A ship too fast to catch is still shot at.
    return (leadTarget(offset, ship.velocity, MISSILE.speed) ?? offset).angle;
  }

  protected override shatter(step: Step): void {
    explode(step, this, COLORS.saucer);
  }

  override draw({ time }: View): Drawing {
    return saucer(this.radius, time);
  }
}
