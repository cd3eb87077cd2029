import type { Point } from "@cosmic/math";
import type { Rectangle } from "@cosmic/render";
import type { Ending } from "@cosmic/state";
import type { Census, Step } from "../world/step.ts";

/** The point of the map in the middle of the picture, and how much it is enlarged. */
export interface Viewpoint extends Point {
  readonly zoom: number;
}

/** What a flyer can see while drawing. It has no random stream, and changes nothing. */
export interface View extends Census, Pick<Step, "setup"> {
  /** Seconds of play, running smoothly between steps. */
  readonly time: number;
  /** How far the picture is from the step before, at 0, to the latest, at 1. */
  readonly blend: number;
  readonly ending: Ending | undefined;
  /** Seconds since the game ended, for a last animation; `time` has stopped by then. */
  readonly afterEnd: number;
  /** The screen's size, for placing a `hud`. */
  readonly screen: { readonly width: number; readonly height: number };
  /** The part of the screen that shows the world. */
  readonly field: Rectangle;
  /** Screen units for each unit of the map. Divide by it to keep a line's width on screen. */
  readonly zoom: number;
}
