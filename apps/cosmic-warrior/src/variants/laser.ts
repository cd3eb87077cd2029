import {
  type Census,
  type Drawing,
  Flyer,
  rayCast,
  type Space,
  type Step,
  type View,
} from "@cosmic/core";
import { config } from "../course/config.ts";
import { BEAM_SECONDS, drawBeam } from "../look/beam.ts";
import { sounds } from "../look/sounds.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Gun } from "../rules/gun.ts";
import { Spaceship } from "../rules/spaceship.ts";
import { Traveler } from "../rules/traveler.ts";
import type { Variant } from "./variant.ts";

/** Frames from one shot to the next. Without a pause, holding the key would clear a map at once. */
const RECHARGE = 12;

/** A gun whose shot arrives at once, and stops for nothing. */
export class Laser extends Gun {
  /** Frames until it can fire again. */
  recharge = 0;

  /** What the beam would destroy, nearest first: all in its path but spaceships. */
  static targets(census: Census, ship: Spaceship, angle: number): Traveler[] {
    const hits = rayCast(census, Traveler, { from: ship, angle, length: reach(census.space) });
    return hits.map(({ body }) => body).filter((body) => !(body instanceof Spaceship));
  }

  override tick(): void {
    if (this.recharge > 0) this.recharge--;
  }

  protected override shoot(step: Step, ship: Spaceship): void {
    if (this.recharge > 0) return;
    this.recharge = RECHARGE;
    const { x, y, angle, player } = ship;
    ship.fuel -= config.shotFuel;
    step.add(new Beam(), { x, y, angle, player, length: reach(step.space), since: step.time });
    step.play(sounds.laser, ship);
    for (const target of Laser.targets(step, ship, angle)) {
      if (step.consume(target) && target instanceof Asteroid) {
        ship.earn(step, config.points[target.type], target, "Laser has shot");
      }
    }
  }
}

/** As long as the map's longer side, so that it always crosses an edge. */
function reach({ width, height }: Space): number {
  return Math.max(width, height);
}

/** The afterglow of a shot. */
export class Beam extends Flyer {
  x = 0;
  y = 0;
  angle = 0;
  length = 0;
  player = 0;
  since = 0;

  override tick(step: Step): void {
    if (step.time > this.since + BEAM_SECONDS) step.remove(this);
  }

  override draw(view: View): Drawing {
    return drawBeam(this, view);
  }
}

/** Every gun is swapped for a laser. */
export const laser: Variant = {
  kinds: { Laser, Beam },

  join(step, { guns }) {
    guns.forEach((gun, index) => {
      step.remove(gun);
      guns[index] = step.add(new Laser(), { owner: gun.owner });
    });
  },
};
