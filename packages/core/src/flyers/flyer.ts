import type { Point } from "@cosmic/math";
import type { Drawing } from "@cosmic/render";
import type { View, Viewpoint } from "../drawing/view.ts";
import type { Encounter, Step } from "../world/step.ts";
import type { Body } from "./body.ts";

/**
 * Anything that takes part in a game. Its plain fields are its state, and are saved for it.
 * Each step calls the five phases in order, oldest flyer first; define only those you need.
 *
 * A flyer has no position, which suits rules: wave makers, score keepers. See {@link Body}.
 * @example
 * class WaveMaker extends Flyer {
 *   pause = new Timer(4);
 *
 *   tick(step: Step) {
 *     if (step.first(Rock) || !this.pause.rings(step.dt)) return;
 *     step.add(new Rock());
 *     this.pause.restart();
 *   }
 * }
 */
export abstract class Flyer {
  /**
   * Given when the flyer is added, counting from 1, and never reused. To refer to another flyer,
   * keep its id and use `step.find`.
   */
  declare readonly id: number;

  constructor() {
    // Assigned and not declared as a field: see the note in Body.
    this.id = 0;
  }

  /** First phase: read input and travel. */
  move?(step: Step): void;

  /** Second phase: get ready for this step's encounters. */
  beginInteractions?(step: Step): void;

  /** Third phase: ask for contacts and answer them. */
  interact?(step: Encounter): void;

  /** Fourth phase: act on what this step's encounters showed. */
  endInteractions?(step: Step): void;

  /** Last phase: the flyer's own clock. */
  tick?(step: Step): void;

  /** What it looks like, round a body's centre or else the map's corner. Must change nothing. */
  draw?(view: View): Drawing;

  /** Makes this flyer the camera. The oldest flyer that has one is used. See {@link Camera}. */
  viewpoint?(view: View): Viewpoint;
}

/** A class of flyers. It stands for its subclasses too. */
export type Kind<F extends Flyer = Flyer> = abstract new (...parameters: never[]) => F;

/** Values for some of a flyer's fields. */
export type FieldValues<F extends Flyer> = F extends Body
  ? Partial<Omit<F, keyof Flyer | Motion> & Record<Motion, Point>>
  : Partial<Omit<F, keyof Flyer>>;

/** A body reads these as vectors, but takes any point. */
type Motion = "position" | "velocity";

/** Marks a level that has a map of its own. */
export const HAS_SPACE: unique symbol = /* @__PURE__ */ Symbol("has space");
