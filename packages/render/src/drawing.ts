import type { Arc, Box, Circle, Path, Text } from "./shapes.ts";
import type { Sprite } from "./sprites.ts";

/** One immutable thing that a renderer can paint, in its own coordinates. */
export type Shape = Circle | Box | Path | Arc | Text | Sprite;

/** Where a drawing goes within its parent, and how it is changed on the way. */
export interface Placement {
  readonly x?: number;
  readonly y?: number;
  /** Degrees, clockwise. */
  readonly angle?: number;
  readonly scale?: number;
  /** Multiplies the alpha of everything inside. */
  readonly alpha?: number;
  /** Adds to the layer of everything inside. */
  readonly layer?: number;
}

/** See {@link place} and {@link hud}. */
export interface Group {
  readonly type: "group" | "hud";
  readonly drawing: Drawing;
  readonly placement: Placement;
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
