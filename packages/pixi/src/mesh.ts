import type { TexturePage } from "./texture-page.ts";

/** What was built for one distinct shape, round its origin. */
export type Mesh = TriangleMesh | QuadMesh;

/** Plain triangles, in device pixels at the detail that they were built for. */
export interface TriangleMesh {
  /** Two numbers for each vertex. */
  readonly positions: Float32Array;
  /** One for each vertex, with red in its lowest byte and alpha in its highest. */
  readonly colors: Uint32Array;
  readonly indices: Uint32Array;
  /** A gradient, with two coordinates in it for each of the first vertices. The rest are plain. */
  readonly texture?: { readonly page: TexturePage; readonly uvs: Float32Array };
}

/** Textured rectangles, in the shape's own units. */
export interface QuadMesh {
  /** Sixteen numbers for each quad: the x, y, u and v of each corner in turn. */
  readonly vertices: Float32Array;
  /** One for each quad, packed as a triangle mesh's are. */
  readonly colors: Uint32Array;
  /** One for each quad. A quad without one is filled with its colour. */
  readonly pages: readonly (TexturePage | undefined)[];
  /** Whether its corners go on whole pixels when it is not tilted. */
  readonly snaps: boolean;
}
