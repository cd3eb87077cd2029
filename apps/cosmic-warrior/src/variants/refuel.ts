import {
  Body,
  type Drawing,
  type Encounter,
  Flyer,
  type Step,
  Timer,
  type View,
  within,
} from "@cosmic/core";
import { drawFuelCell } from "../look/fuel-cell.ts";
import { sounds } from "../look/sounds.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Spaceship } from "../rules/spaceship.ts";
import type { Variant } from "./variant.ts";

const FUEL = 30;
const ONE_IN = 3;
const LOOSE_SECONDS = 6;
/** A loose cell this near a spaceship is drawn in, at this speed. */
const PULL = { reach: 70, speed: 420 };

/** Rides on an asteroid, and comes loose for a while when that is destroyed. */
export class FuelCell extends Body {
  override radius = 10;
  /** The id of its asteroid, or 0 once it is loose. */
  carrier = 0;
  life = new Timer(LOOSE_SECONDS);

  override move(step: Step): void {
    if (this.carrier) {
      this.position = step.find(Asteroid, this.carrier) ?? this;
      return;
    }
    const ship = within(step, Spaceship, this, PULL.reach).find(({ flying }) => flying);
    if (ship) this.velocity = step.space.offset(this, ship).withLength(PULL.speed);
    else this.velocity = { x: 0, y: 0 };
    super.move(step);
  }

  override interact(step: Encounter): void {
    if (this.carrier) return;
    step.onContact(this, Spaceship, (ship) => {
      if (!ship.flying) return;
      step.remove(this);
      ship.fuel += FUEL;
      ship.report(step, `Captured ${FUEL} fuel`);
      step.play(sounds.refuel, this);
    });
  }

  override tick(step: Step): void {
    if (!step.find(Asteroid, this.carrier)) this.carrier = 0;
    if (!this.carrier && this.life.rings(step.dt)) step.remove(this);
  }

  override draw(view: View): Drawing {
    return drawFuelCell(this, view);
  }
}

/** Loads every third asteroid that comes into play. */
class Depot extends Flyer {
  /** The id of the youngest asteroid that it has seen. */
  latest = 0;
  seen = 0;

  override tick(step: Step): void {
    for (const asteroid of step.every(Asteroid)) {
      if (asteroid.id <= this.latest) continue;
      this.latest = asteroid.id;
      if (this.seen++ % ONE_IN !== 0) continue;
      step.add(new FuelCell(), { carrier: asteroid.id, position: asteroid });
    }
  }
}

/** Some asteroids carry fuel. Destroy one, then fly to the cell that it leaves. */
export const refuel: Variant = {
  kinds: { FuelCell, Depot },

  join(step) {
    step.add(new Depot());
  },
};
