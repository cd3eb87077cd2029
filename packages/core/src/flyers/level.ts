import type { Space } from "@cosmic/math";
import type { Step } from "../world/step.ts";
import { Flyer, type Kind } from "./flyer.ts";

/**
 * A level or a screen: a flyer that brings others with it. Start one with `step.enter`.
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

  /** Adds this level's flyers. */
  start?(step: Step): void;

  /**
   * Makes it a room that is found again as it was left. Entering a level that gives the same name
   * then brings back this one and its flyers, in place of `start`.
   */
  rememberAs?(): string;

  /**
   * Called on every entry: after `start`, or once a remembered room is back.
   * @param given The level that was passed to `step.enter`, which can say which door was used.
   */
  onEntry?(step: Step, given: this): void;
}

/**
 * A level that must have a map of its own size. Any flyer with a `space` method gives one.
 * @example
 * class Cavern extends SizedLevel {
 *   space() {
 *     return bounded(3200, 600);
 *   }
 * }
 */
export abstract class SizedLevel extends Level {
  /** The map while this level is present. It is asked for again between steps. */
  abstract override space(): Space;
}
