import type { FilterSettings, Rectangle } from "@cosmic/render";
import type { Texture, WebGLRenderer } from "pixi.js";

/** One use of a filter. */
export interface FilterJob {
  readonly name: string;
  readonly settings: FilterSettings;
  /** The part of the picture to filter, in pixels. */
  readonly area: Rectangle;
  /** Pixels to the unit that the filter's lengths are in. */
  readonly zoom: number;
}

/** Runs an author's filters. It is apart, so that a game without them downloads none of PixiJS's. */
export interface Filtering {
  /** A picture of the canvas's size, filtered. The result holds until the next call. */
  apply(renderer: WebGLRenderer, picture: Texture, job: FilterJob): Texture;
  destroy(): void;
}
