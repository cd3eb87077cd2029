import type { Rectangle } from "../support/rectangle.ts";
import type { Shape } from "./drawing.ts";
import type { AppliedEffect } from "./effect.ts";
import type { TextMeasure } from "./layout.ts";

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
  /** If it is sorted by y, where on the screen it stands. */
  readonly depth?: number | undefined;
  /** The innermost effect that it is in. A renderer that ignores this gives a plain picture. */
  readonly effect?: AppliedEffect | undefined;
}

/** Where on the screen a choice can be picked. See {@link hotspot}. */
export interface Hotspot extends Rectangle {
  /** The choice's id. */
  readonly id: string;
}

/** Where on the screen a list can be scrolled. See {@link scrollList}. */
export interface ScrollArea extends Rectangle {
  /** The list's id. */
  readonly id: string;
  /** The axis that it scrolls along. */
  readonly axis: "x" | "y";
  /** How far it is scrolled, in its own units. */
  readonly offset: number;
  /** The largest offset. */
  readonly range: number;
  /** Screen units for each of its own. */
  readonly scale: number;
  /** Its choices in its own coordinates, with those that are scrolled out of sight. */
  readonly choices: readonly Hotspot[];
}

/** One of the pictures of a split screen, or a minimap. */
export interface Pane {
  /** The part of the outer scene's screen that it fills. */
  readonly area: Rectangle;
  /** What it shows, as large as fits the area, over its own background. */
  readonly scene: Scene;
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
  /** Where lists can be scrolled, from the bottom up. */
  readonly lists?: readonly ScrollArea[];
  /** Whole scenes, painted in order after this one's marks and HUD. */
  readonly panes?: readonly Pane[];
  /** Whether to enlarge the picture only by whole multiples. See {@link fit}. */
  readonly pixelPerfect?: boolean;
}

/** Paints scenes, and knows nothing about games. */
export interface Renderer {
  /** Replaces the picture. */
  render(scene: Scene): void;
  /** Measures text in the fonts that it really uses. Give it to the viewer, so that UI fits its words. */
  readonly measure?: TextMeasure | undefined;
  /** Gives back everything that the renderer holds, and takes its picture off the page. */
  destroy(): void;
}
