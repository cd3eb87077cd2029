import type { Space } from "@cosmic/math";
import type { Step } from "../world/step.ts";
import { Flyer, HAS_SPACE, type Kind } from "./flyer.ts";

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
}

/**
 * A level with a map of its own size, in place of the game's `space`.
 * @example
 * class Cavern extends SizedLevel {
 *   space() {
 *     return bounded(3200, 600);
 *   }
 * }
 */
export abstract class SizedLevel extends Level {
  /** The map while this level is present. It is asked for again between steps. */
  abstract space(): Space;

  /** @internal */
  get [HAS_SPACE](): true {
    return true;
  }
}
