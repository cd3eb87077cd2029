import { type Encounter, Flyer, polar, type Step, type Vector, wrapAngle } from "@cosmic/core";
import { config } from "../course/config.ts";
import { turned } from "../course/motion.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Wreck } from "../rules/wreck.ts";
import type { Variant } from "./variant.ts";

/** Degrees to either side of the rebound at which the two halves leave. */
const SPREAD = 50;

/** Makes asteroids collide: a small one rebounds, and a large one breaks in two. */
class Breaker extends Flyer {
  nextSerial = 0;

  override interact(step: Encounter): void {
    const rebounds = new Map<Asteroid, number>();
    for (const asteroid of step.every(Asteroid)) {
      step.onContact(asteroid, Asteroid, (other, { normal }) => {
        if (step.isRemoved(other) || rebounds.has(asteroid)) return;
        if (isClosing(asteroid, other, normal)) rebounds.set(asteroid, rebound(asteroid, normal));
      });
    }
    // Only now, so that both sides of a collision were judged by their old courses.
    for (const [asteroid, bearing] of rebounds) {
      if (asteroid.type === "asteroid_large") this.split(step, asteroid, bearing);
      else asteroid.bearing = bearing;
    }
  }

  private split(step: Step, asteroid: Asteroid, bearing: number): void {
    step.remove(asteroid);
    step.add(new Wreck()).of(step, asteroid, 0);
    const serials = [SPREAD, -SPREAD].map((side) => {
      const { x, y } = asteroid;
      const place = { x, y, angle: turned(bearing, side), id: this.nextSerial++ };
      const half = step.add(new Asteroid("asteroid_small").at(place));
      half.advance(config.radius.asteroid_small, step.space);
      return half.serial;
    });
    step.say(`Asteroid ${asteroid.serial} broke into ${serials.join(" and ")}`);
  }
}

/** Two that overlap but are already parting are left to part. */
function isClosing(asteroid: Asteroid, other: Asteroid, normal: Vector): boolean {
  return polar(asteroid.angle, 1).minus(polar(other.angle, 1)).dot(normal) < 0;
}

/** The bearing after a bounce. One that is hit from behind is turned away from the blow. */
function rebound(asteroid: Asteroid, normal: Vector): number {
  const course = polar(asteroid.angle, 1);
  const inward = -course.dot(normal);
  const away = course.plus(normal.times(inward > 0 ? 2 * inward : 1));
  return wrapAngle(Math.round(-away.angle));
}

/** Asteroids collide with each other, and large ones break into small. */
export const shatter: Variant = {
  kinds: { Breaker },

  join(step, { map }) {
    const highest = [...map.asteroids, ...map.upcoming].reduce(
      (most, { id }) => Math.max(most, id),
      -1,
    );
    step.add(new Breaker(), { nextSerial: highest + 1 });
  },
};
