import type { Drawing } from "@cosmic/render";
import type { Flyer } from "../flyers/flyer.ts";
import type { World } from "../world/world.ts";
import { Corrections, type Pose } from "./corrections.ts";
import { LateBursts } from "./late-bursts.ts";
import { LateFlyers } from "./late-flyers.ts";
import { LateShakes } from "./late-shakes.ts";
import type { View } from "./view.ts";

/**
 * Softens what rollbacks do to the picture, and leaves the world exact. Whoever rolls back keeps
 * one, and every viewer then draws the world that it was last shown accordingly.
 */
export class Retouch {
  readonly #corrections = new Corrections();
  readonly #bursts = new LateBursts();
  readonly #flyers = new LateFlyers();
  readonly #shakes = new LateShakes();

  /** Call it with the confirmed world, before it takes a step that was guessed wrong. */
  rollBack({ simulation }: World): void {
    this.#corrections.rollBack(simulation);
  }

  /** Call it after every step of any copy of the world, whether guessed, run again or confirmed. */
  witness({ simulation }: World): void {
    this.#corrections.witness(simulation);
    this.#bursts.witness(simulation);
    this.#flyers.witness(simulation);
    this.#shakes.witness(simulation);
  }

  /** Call it with a guessed world, and the one at the same step that a rollback has made. */
  correct(before: World, after: World): void {
    this.#corrections.correct(before.simulation, after.simulation);
  }

  /** Call it once a frame, after all steps, with the world that will be drawn. */
  show({ simulation }: World): void {
    simulation.retouch = this;
    this.#corrections.show(simulation);
    this.#bursts.show(simulation);
    this.#flyers.show(simulation);
    this.#shakes.show(simulation);
  }

  /** Moves a pose from where a flyer is to where it should be drawn. */
  shift(id: number, blend: number, pose: Pose): void {
    this.#corrections.shift(id, blend, pose);
    this.#shakes.shift(id, blend, pose);
  }

  /** Whether a flyer is left out, because `draw` shows it. */
  replaces(flyer: Flyer): boolean {
    return this.#bursts.replaces(flyer);
  }

  draw(view: View): Drawing {
    return [this.#bursts.draw(view), this.#flyers.draw(view)];
  }
}
