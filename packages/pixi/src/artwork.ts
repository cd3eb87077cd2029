import type { TextureSource } from "pixi.js";

/** What was built for one distinct shape: triangles round its origin, in device pixels. */
export interface Artwork {
  /** Two numbers for each vertex. */
  readonly positions: Float32Array;
  /** One for each vertex, with red in its lowest byte and alpha in its highest. */
  readonly colors: Uint32Array;
  readonly indices: Uint32Array;
  /** Stretched over the first four vertices, clockwise from the top left. */
  readonly texture?: TextureSource;
}
