import type { Drawing, Step, Validators, View } from "@cosmic/core";
import * as v from "valibot";
import { config } from "../course/config.ts";
import { ASTEROID_TYPES, type AsteroidState, type AsteroidType } from "../course/state.ts";
import { drawAsteroid } from "../look/asteroid.ts";
import { Traveler } from "./traveler.ts";

/** Drifts in a straight line until something destroys it. */
export class Asteroid extends Traveler {
  static override validators: Validators = { type: v.picklist(ASTEROID_TYPES) };
  type: AsteroidType;
  /** When it came into play, in seconds. */
  arrival = 0;

  constructor(type: AsteroidType = "asteroid_large") {
    super();
    this.type = type;
    this.radius = config.radius[type];
  }

  override get state(): AsteroidState {
    return { type: this.type, ...super.state };
  }

  override move(step: Step): void {
    // Both sizes go at one speed.
    this.advance(config.speed.asteroid_large, step.space);
  }

  override draw(view: View): Drawing {
    return drawAsteroid(this, view);
  }
}
