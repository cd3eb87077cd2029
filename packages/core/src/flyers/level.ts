import type { Step } from "../world/step.ts";
import { Flyer, type Kind } from "./flyer.ts";

/**
 * A level or a screen: a flyer that brings its own cast. Start one with `step.enter`.
 * @example
 * class Caves extends Level {
 *   keeps() {
 *     return [Scoreboard];
 *   }
 *
 *   start(step: Step) {
 *     step.add(new Ship());
 *   }
 *
 *   tick(step: Step) {
 *     if (!step.first(Gem)) step.enter(new Summit());
 *   }
 * }
 */
export abstract class Level extends Flyer {
  /** The kinds that stay on from the level before. All others leave. */
  keeps?(): readonly Kind[];

  /** Adds this level's cast. */
  start?(step: Step): void;
}
