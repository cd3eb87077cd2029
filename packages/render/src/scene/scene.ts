import type { Rectangle } from "../support/rectangle.ts";
import type { Shape } from "./drawing.ts";

/** A shape at its final place on the screen: scaled, then turned, then moved. */
export interface Mark {
  /** What is painted. */
  readonly shape: Shape;
  /** How far the shape's origin is from the screen's left edge. */
  readonly x: number;
  /** How far the shape's origin is from the screen's top edge. */
  readonly y: number;
  /** Degrees, clockwise. */
  readonly angle: number;
  /** Screen units for each of the shape's own. */
  readonly scale: number;
  /** The final opacity, with the shape's own already counted. */
  readonly alpha: number;
  /** The final layer. A scene's marks are already in this order. */
  readonly layer: number;
}

/** Where on the screen a choice can be picked. See {@link hotspot}. */
export interface Hotspot extends Rectangle {
  /** The choice's id. */
  readonly id: string;
}

/** One picture, as plain data in screen coordinates. Marks are painted in order. */
export interface Scene {
  /** The screen's width. */
  readonly width: number;
  /** The screen's height. */
  readonly height: number;
  /** An opaque CSS colour, which also fills the bars round a picture that does not fit. */
  readonly background: string;
  /** The part of the screen that shows the world. */
  readonly field: Rectangle;
  /** The world, with its copies at the seams, to be clipped to `field`. */
  readonly marks: readonly Mark[];
  /** Painted last, over the whole screen. */
  readonly hud: readonly Mark[];
  /** Where choices are, from the bottom up. See {@link hotspotAt}. */
  readonly hotspots?: readonly Hotspot[];
  /** Whether to enlarge the picture only by whole multiples. See {@link fit}. */
  readonly pixelPerfect?: boolean;
}

/** Paints scenes, and knows nothing about games. */
export interface Renderer {
  /** Replaces the picture. */
  render(scene: Scene): void;
  /** Gives back everything that the renderer holds, and takes its picture off the page. */
  destroy(): void;
}
