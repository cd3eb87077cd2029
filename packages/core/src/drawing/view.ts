import type { Point, Vector } from "@cosmic/math";
import type { Rectangle } from "@cosmic/render";
import type { Ending } from "@cosmic/state";
import type { Census, Step } from "../world/step.ts";

/** The point of the map in the middle of the picture, and how much it is enlarged. */
export interface Viewpoint extends Point {
  /** Screen units for each unit of the map. */
  readonly zoom: number;
  /**
   * Makes it a further, small picture in this part of the screen, such as a minimap. An `x` or a
   * `y` below 0 is the gap to the right edge or the bottom.
   */
  readonly inset?: Rectangle;
}

/** What a flyer can see while drawing. It has no random stream, and changes nothing. */
export interface View extends Census, Pick<Step, "setup"> {
  /** Whose picture this is, from 0. It is -1 for a watcher of a game with secrets. */
  readonly player: number;
  /** Everyone who shares this picture, as people at one screen do, beginning with `player`. */
  readonly players: readonly number[];
  /** Whether this is a minimap or the like, in which a `hud` is not shown. */
  readonly isInset: boolean;
  /** Seconds of play, running smoothly between steps. */
  readonly time: number;
  /** How far the picture is from the step before, at 0, to the latest, at 1. */
  readonly blend: number;
  /** How the game ended, once it has. */
  readonly ending: Ending | undefined;
  /** Seconds since the game ended, for a last animation; `time` has stopped by then. */
  readonly afterEnd: number;
  /** The screen's size, for placing a `hud`. */
  readonly screen: { readonly width: number; readonly height: number };
  /** The part of the screen that shows the world. */
  readonly field: Rectangle;
  /** Screen units for each unit of the map. Divide by it to keep a line's width on screen. */
  readonly zoom: number;
  /** The part of the map in the picture. On a torus it may begin below 0, or run past the edge. */
  readonly sight: Rectangle;
  /** The id of the choice that has hover or focus. */
  readonly focus: string | undefined;
  /** Like `sight`, for what is placed with this `parallax` round the map's corner. */
  sightAt(parallax: number | Point): Rectangle;
  /** The place on the map under a point of the screen. */
  toWorld(screen: Point): Vector;
  /** Where a place on the map is on the screen, or would be: the nearest copy, on a torus. */
  toScreen(point: Point): Vector;
}
