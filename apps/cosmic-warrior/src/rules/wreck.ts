import { type Drawing, Flyer, type Step, type View } from "@cosmic/core";
import { sounds } from "../look/sounds.ts";
import { drawWreck, WRECK_SECONDS } from "../look/wreck.ts";
import type { Asteroid } from "./asteroid.ts";

/** What is left of an asteroid for a moment. It is only for show, and touches nothing. */
export class Wreck extends Flyer {
  x = 0;
  y = 0;
  radius = 0;
  /** What it was worth: less than nothing after a crash. */
  points = 0;
  since = 0;

  of(step: Step, asteroid: Asteroid, points: number): void {
    this.x = asteroid.x;
    this.y = asteroid.y;
    this.radius = asteroid.radius;
    this.points = points;
    this.since = step.time;
    step.play(points < 0 ? sounds.crash : sounds[asteroid.type], asteroid);
  }

  override tick(step: Step): void {
    if (step.time > this.since + WRECK_SECONDS) step.remove(this);
  }

  override draw(view: View): Drawing {
    return drawWreck(this, view);
  }
}
