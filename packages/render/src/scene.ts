import type { Shape } from "./drawing.ts";

/** An upright rectangle, by its top left corner. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A shape at its final place on the screen: scaled, then turned, then moved. */
export interface Mark {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  /** Degrees, clockwise. */
  readonly angle: number;
  readonly scale: number;
  /** The final opacity, with the shape's own already counted. */
  readonly alpha: number;
  /** The final layer. A scene's marks are already in this order. */
  readonly layer: number;
}

/** One picture, as plain data in screen coordinates. Marks are painted in order. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  /** The part of the screen that shows the world. */
  readonly field: Rectangle;
  /** The world, with its copies at the seams, to be clipped to `field`. */
  readonly marks: readonly Mark[];
  /** Painted last, over the whole screen. */
  readonly hud: readonly Mark[];
}

/** Paints scenes, and knows nothing about games. */
export interface Renderer {
  render(scene: Scene): void;
  /** Gives back everything that the renderer holds, and takes its picture off the page. */
  destroy(): void;
}
