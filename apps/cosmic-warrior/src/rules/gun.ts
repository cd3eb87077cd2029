import { Flyer, type Step } from "@cosmic/core";
import { config } from "../course/config.ts";
import { sounds } from "../look/sounds.ts";
import { Bullet } from "./bullet.ts";
import { controls } from "./controls.ts";
import { Spaceship } from "./spaceship.ts";

/** Fires for a spaceship, once everything has moved. */
export class Gun extends Flyer {
  /** The id of its spaceship. */
  owner = 0;
  nextSerial = 0;

  override beginInteractions(step: Step): void {
    const ship = step.find(Spaceship, this.owner);
    if (!ship?.flying || !step.input(controls, ship.player).held.fire) return;
    if (ship.fuel >= config.fuelToShoot) {
      this.shoot(step, ship);
    } else {
      ship.report(step, "Cannot shoot due to low fuel");
      step.play(sounds.dryFire);
    }
  }

  protected shoot(step: Step, ship: Spaceship): void {
    ship.fuel -= config.shotFuel;
    const bullet = step.add(new Bullet().at(ship.state));
    bullet.serial = this.nextSerial++;
    bullet.owner = ship.id;
    bullet.move(step);
    step.play(sounds.shot, ship);
  }
}
