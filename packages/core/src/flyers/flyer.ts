import type { Point, Space } from "@cosmic/math";
import type { Drawing } from "@cosmic/render";
import type { View, Viewpoint } from "../drawing/view.ts";
import type { Census, Encounter, Step, Survey } from "../world/step.ts";
import type { Body } from "./body.ts";
import type { Choice } from "./chooser.ts";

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

  /**
   * Makes this flyer a camera. The oldest that gives a viewpoint is used, so one that is for a
   * single player gives none to the others. See {@link Camera}.
   */
  viewpoint?(view: View): Viewpoint | undefined;

  /** With `choose`, offers a player choices. Must change nothing. See {@link Chooser}. */
  choices?(survey: Survey, player: number): readonly Choice[];

  /**
   * Takes a pick of one of its choices, at the start of a step, before anyone moves.
   * @param text What was typed, for a choice with an `entry`.
   */
  choose?(id: string, step: Step, player: number, text: string): void;

  /** The words that its choices answer, for a screen reader and a terminal. */
  choicePrompt?(survey: Survey, player: number): string;

  /** The map while this flyer is present, in place of the game's. The newest flyer's is used. */
  space?(): Space;

  /**
   * Pauses every other flyer but these kinds, from the next step on, for as long as it gives a
   * list. Of several, the newest has its way. See {@link Modal}.
   */
  pausesAllBut?(): readonly Kind[] | undefined;

  /**
   * Keeps secrets. It gives the values to put in place of the fields that a player may not know,
   * or `null` to hide the whole flyer, or `undefined` to show it all. A watcher is player -1.
   * @example seenBy(player: number) { return player === this.owner ? undefined : { cards: [] }; }
   */
  seenBy?(player: number, census: Census): object | null | undefined;
}

/** A class of flyers. It stands for its subclasses too. */
export type Kind<F extends Flyer = Flyer> = abstract new (...parameters: never[]) => F;

/** Values for some of a flyer's fields. */
export type FieldValues<F extends Flyer> = F extends Body
  ? Partial<Omit<F, keyof Flyer | Motion> & Record<Motion, Point>>
  : Partial<Omit<F, keyof Flyer>>;

/** A body reads these as vectors, but takes any point. */
type Motion = "position" | "velocity";

/** A kind that stands for every subclass of `base` that has a method. Make it once, as a constant. */
/* @__NO_SIDE_EFFECTS__ */
export function having<F extends Flyer>(method: PropertyKey, base: Kind = Flyer): Kind<F> {
  const has = (flyer: object): boolean =>
    flyer instanceof base && typeof Reflect.get(flyer, method) === "function";
  return Object.defineProperty(class Having {}, Symbol.hasInstance, { value: has }) as never;
}
