import {
  Body,
  type Drawing,
  type Encounter,
  meanRadius,
  type Step,
  transformPoint,
  type View,
} from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { hull, NOSE, OUTLINE } from "../art/ship.ts";
import { controls } from "../controls.ts";
import { type Handling, steer } from "../handling.ts";
import { sounds } from "../sounds.ts";
import { explode } from "../wreck.ts";
import { BULLET, Bullet, HEAD_START } from "./bullet.ts";

export const MOST_BULLETS = 3;
const HANDLING: Handling = {
  turnRate: 180,
  // Gentle, because bullets are slow and a ship that catches up with one is lost.
  acceleration: 60,
  shotSpeed: BULLET.speed,
  shotLife: BULLET.seconds,
};

export class ClassicShip extends Body {
  override radius = meanRadius(OUTLINE);
  thrusting = false;

  get handling(): Handling {
    return HANDLING;
  }

  override move(step: Step): void {
    this.thrusting = steer(this, HANDLING, step);
    super.move(step);
    if (step.input(controls).pressed.fire) this.#fire(step);
  }

  #fire(step: Step): void {
    if (step.every(Bullet).length >= MOST_BULLETS) return;
    const nose = transformPoint(NOSE, this);
    // The head start is relative to the ship. Version 1 counted the ship's drift in it too, so a
    // ship that was going backwards shot itself.
    const muzzle = step.rulesVersion >= 2 ? nose.minus(this.velocity.times(HEAD_START)) : nose;
    Bullet.fire(step, { ...muzzle, angle: this.angle }, this.velocity);
    step.play(sounds.fire, this);
  }

  override interact(step: Encounter): void {
    step.onContact(this, Body, () => {
      step.remove(this);
      explode(step, this, COLORS.ship);
    });
  }

  override draw({ time, ending }: View): Drawing {
    return hull(COLORS.ship, this.thrusting && !ending, time);
  }
}
