import type { BlendMode, ImageFile, Point } from "@cosmic/core";
import type { MapObject } from "./map-object.ts";
import type { Properties } from "./tile.ts";

/** What every layer has. Its groups' offsets, opacities, tints and so on are already counted. */
export interface LayerBase {
  /** Its id in Tiled, if it has one. */
  readonly id?: number;
  /** Its name, which need not be unique. */
  readonly name: string;
  /** The names of the groups that it is in, outermost first. */
  readonly groups: readonly string[];
  /** Where its top left corner is in the world. */
  readonly x: number;
  /** See `x`. */
  readonly y: number;
  /** A hidden layer is not drawn, but still blocks and spawns. */
  readonly visible: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  /** A CSS colour that multiplies its pictures. */
  readonly tint: string | null;
  /** How its colours mix with those beneath it. */
  readonly blend?: BlendMode;
  /** How fast it scrolls: 1 with the world, 0 not at all. */
  readonly parallax: Point;
  /** Its own properties, over its groups'. */
  readonly properties: Properties;
}

/** A grid of tiles, as large as the map. */
export interface TileLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "tiles";
  /** Packed, row by row. Ask a {@link TileMap} for tiles, since it knows of changes too. */
  readonly cells: ArrayLike<number>;
}

/** Objects, in the order in which they are drawn. */
export interface ObjectLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "objects";
  /** Bottom first. */
  readonly objects: readonly MapObject[];
}

/** One picture, which may repeat. */
export interface ImageLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "image";
  /** `null` if none was chosen. */
  readonly image: ImageFile | null;
  /** Whether it repeats across. */
  readonly repeatX: boolean;
  /** Whether it repeats down. */
  readonly repeatY: boolean;
}

/** A group of layers. Its members follow it in the map's list. */
export interface GroupLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "group";
}

/** Any of a map's layers. */
export type MapLayer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

/** A layer with nothing set, which is also what the outermost layers inherit from. */
export const PLAIN_LAYER: LayerBase = {
  name: "",
  groups: [],
  x: 0,
  y: 0,
  visible: true,
  opacity: 1,
  tint: null,
  parallax: { x: 1, y: 1 },
  properties: {},
};
