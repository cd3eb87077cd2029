import type { Point } from "@cosmic/math";
import type { Arc, Box, Circle, Path } from "../figures/shapes.ts";
import type { Sprite } from "../sprites/sprite.ts";
import type { Rectangle } from "../support/rectangle.ts";
import type { Text } from "../text/text.ts";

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
}

/** See {@link place}, {@link hud} and {@link hotspot}. */
export interface Group {
  /** Whether it stays within its parent, or is pinned to the screen. */
  readonly type: "group" | "hud";
  /** What it holds. */
  readonly drawing: Drawing;
  /** Where that goes. */
  readonly placement: Placement;
  /** Where the choice that it stands for is picked. */
  readonly hotspot?: HotspotOutline;
}

/** A hotspot as a shape that is never painted, so that a scene places and copies it like others. */
export interface HotspotOutline extends Path {
  /** Gives the choice's id and its rectangle within `clip`, once the outline has its place. */
  locate(placement: Placement, clip: Rectangle): Rectangle & { readonly id: string };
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
