import type { Point } from "@cosmic/math";
import type { Arc, Box, Circle, Path } from "../figures/shapes.ts";
import type { Sprite } from "../sprites/sprite.ts";
import type { Rectangle } from "../support/rectangle.ts";
import type { Text } from "../text/text.ts";
import type { Effect } from "./effect.ts";
import type { Layout } from "./layout.ts";
import type { Hotspot, Mark, ScrollArea } from "./scene.ts";

/** One immutable thing that a renderer can paint, in its own coordinates. */
export type Shape = Circle | Box | Path | Arc | Text | Sprite;

/** Where a drawing goes within its parent, and how it is changed on the way. */
export interface Placement {
  /** How far to the right. */
  readonly x?: number;
  /** How far down. */
  readonly y?: number;
  /** Degrees, clockwise. */
  readonly angle?: number;
  /** Multiplies every length inside. */
  readonly scale?: number;
  /** Multiplies the alpha of everything inside. */
  readonly alpha?: number;
  /** Adds to the layer of everything inside. */
  readonly layer?: number;
  /**
   * How fast it scrolls under a camera, as a share of the map's speed: below 1 it seems far away,
   * and at 0 it stays still. It is in its true place when the camera is on its parent's origin.
   */
  readonly parallax?: number | Point;
  /** When false, it has no copies at a torus's seams: for what tiles `view.sight` by itself. */
  readonly wraps?: boolean;
  /**
   * Sorts it by y within its layer, so that what stands lower on the screen is in front. The number
   * is how far below its origin it stands. What is not sorted lies under all that is.
   */
  readonly sortY?: number;
}

/** What {@link place}, {@link hud}, {@link hotspot}, the layouts and the effects make. */
export interface Group {
  /** Whether it stays within its parent, or is pinned to the screen. */
  readonly type: "group" | "hud";
  /** What it holds. */
  readonly drawing: Drawing;
  /** Where that goes. */
  readonly placement: Placement;
  /** What is done to all that it holds. */
  readonly effect?: Effect;
  /** The id of the choice that it stands for. */
  readonly choice?: string;
  /** Where a choice is picked, or a list is scrolled. */
  readonly hotspot?: HotspotOutline;
  /** The room that it takes in a layout, where that is known. */
  readonly bounds?: Rectangle;
  /** A light or some walls, which only darkness shows. */
  readonly lighting?: Shape;
  /** Gives what is drawn in its place, once the fonts and the scroll positions are known. */
  layOut?(layout: Layout): Drawing;
}

/** A shape that is never painted, so that a scene places and copies it like others. */
export interface HotspotOutline extends Path {
  /** Gives its id and its rectangle within `clip`, once it has its place. */
  locate(mark: Mark, clip: Rectangle): Hotspot | ScrollArea;
}

/** What `draw` returns. Lists nest, and `false`, `null` and `undefined` draw nothing. */
export type Drawing = Shape | Group | readonly Drawing[] | false | null | undefined;

/**
 * Moves, turns, scales or fades a drawing. Animate with this: the shapes inside stay the same,
 * so a renderer need not build them again.
 * @example place(flame, { x: -12, scale: 1.5, alpha: 0.8 })
 */
export function place(drawing: Drawing, placement: Placement): Group {
  // Own fields only: a vector given as the place has an `angle` getter, which must not turn it.
  return { type: "group", drawing, placement: { ...placement } };
}

/**
 * Pins a drawing to the screen, above the world: no camera moves it and it does not wrap.
 * @example hud(text(`Score ${points}`, { align: "left" }), { x: 20, y: 30 })
 */
export function hud(drawing: Drawing, placement: Placement = {}): Group {
  return { type: "hud", drawing, placement: { ...placement } };
}
