import type { Drawing, Step, View } from "@cosmic/core";
import { config } from "../course/config.ts";
import { turned } from "../course/motion.ts";
import { sounds } from "../look/sounds.ts";
import { drawSpaceship } from "../look/spaceship.ts";
import type { Asteroid } from "./asteroid.ts";
import { controls } from "./controls.ts";
import { setup } from "./setup.ts";
import { Traveler } from "./traveler.ts";
import { Wreck } from "./wreck.ts";

/** Flies until its fuel runs out, and keeps its own score. */
export class Spaceship extends Traveler {
  override radius: number = config.radius.spaceship;
  player = 0;
  score = 0;
  fuel = 0;
  startingFuel = 0;
  /** How many of the fuel warnings it has given, and when it gave the last. */
  warnings = 0;
  warnedAt = 0;
  /** False from the end of the frame in which its fuel runs out. */
  flying = true;
  thrusting = false;

  fill(fuel: number): this {
    this.fuel = this.startingFuel = fuel;
    this.flying = fuel > 0;
    return this;
  }

  override move(step: Step): void {
    if (!this.flying) return;
    const { left, right, thrust } = step.input(controls, this.player).held;
    if (left !== right) this.bearing = turned(this.bearing, left ? config.turn : -config.turn);
    this.thrusting = thrust;
    if (!thrust) return;
    this.advance(config.speed.spaceship, step.space);
    step.play(sounds.thrust);
  }

  override interact(step: Step): void {
    if (step.setup(setup).fuelFirst) this.burnFuel(step);
  }

  override tick(step: Step): void {
    if (!step.setup(setup).fuelFirst) this.burnFuel(step);
    if (this.fuel <= 0) this.flying = this.thrusting = false;
  }

  /** Takes the credit, or the blame, for an asteroid that has been destroyed. */
  earn(step: Step, points: number, asteroid: Asteroid, deed: string): void {
    this.score += points;
    this.report(step, `Score: ${this.score} \t [${deed} asteroid ${asteroid.serial}]`);
    step.add(new Wreck()).of(step, asteroid, points);
  }

  report(step: Step, message: string): void {
    step.say(message, step.seats.length > 1 ? { player: this.player } : undefined);
  }

  override draw(view: View): Drawing {
    return drawSpaceship(this, view);
  }

  private burnFuel(step: Step): void {
    if (!this.flying) return;
    this.fuel -= config.frameFuel;
    while (this.warnings < config.fuelWarnings.length) {
      const percent = config.fuelWarnings[this.warnings] ?? 0;
      if (this.fuel * 100 > this.startingFuel * percent) return;
      this.warnings++;
      this.warnedAt = step.time;
      this.report(step, `${percent}% fuel warning: ${this.fuel} remaining`);
      step.play(sounds.warning, undefined, { player: this.player });
    }
  }
}
