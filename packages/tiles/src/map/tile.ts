import type { ImageFile, Point, Rectangle, Size } from "@cosmic/core";

/** A custom property. A colour is CSS text, a link to an object is its id, and a class nests. */
export type Property = string | number | boolean | readonly Property[] | Properties;

/** Custom properties by name. */
export interface Properties {
  /** Each property's value. */
  readonly [name: string]: Property;
}

/** How a tile is mirrored. The diagonal flip swaps x and y, and comes first. */
export interface Flips {
  /** Left to right. */
  readonly flipX: boolean;
  /** Top to bottom. */
  readonly flipY: boolean;
  /** About the line from top left to bottom right. */
  readonly flipDiagonal: boolean;
}

/** One picture of a tile's animation. */
export interface TileFrame {
  /** The `index` of the tile to show. */
  readonly tile: number;
  /** How long it shows. */
  readonly milliseconds: number;
}

/** One sort of tile, which any number of cells may hold. */
export interface Tile {
  /** Its place in the map's `tiles`. */
  readonly index: number;
  /** Its number within its tileset. */
  readonly id: number;
  /** Its tileset's name. */
  readonly tileset: string;
  /** @internal What saves call its tileset, if another has the same name. */
  readonly tilesetLabel?: string;
  /** @internal Its character in an ASCII legend. */
  readonly sign?: string;
  /** Its class in Tiled, or its `type` in an ASCII legend. */
  readonly type: string;
  /** Its custom properties. */
  readonly properties: Properties;
  /** Where it is drawn, from the bottom left corner of its cell. It may overhang. */
  readonly bounds: Rectangle;
  /** Whether it is fitted, and not stretched, into an object or a frame of another shape. */
  readonly keepsAspect?: boolean;
  /** The part of an image that shows it. */
  readonly picture: { readonly image: ImageFile; readonly source: Rectangle } | null;
  /** What fills it where there is no picture, or pictures cannot be shown. */
  readonly color: string | null;
  /** Its animation, which is empty for a still tile. */
  readonly frames: readonly TileFrame[];
  /** Whether it blocks movers. With `null`, its layer decides. */
  readonly solid: boolean | null;
  /** Whether it blocks only what comes down on it. */
  readonly oneWay: boolean;
  /** The polygons that block, from the top left of `bounds`. With none, the whole cell does. */
  readonly shapes: readonly (readonly Point[])[];
}

// A cell is one number: 0 for empty, or else the tile's index plus one, above three bits of flips.
const [FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_BITS] = [4, 2, 1, 3];

/** `flips` has the order of the top three bits of Tiled's global ids. */
export function packCell(index: number, flips = 0): number {
  return ((index + 1) << FLIP_BITS) | flips;
}

export function tileIndexOf(cell: number): number {
  return (cell >> FLIP_BITS) - 1;
}

export function flipsOf(cell: number): Flips {
  return {
    flipX: (cell & FLIP_X) !== 0,
    flipY: (cell & FLIP_Y) !== 0,
    flipDiagonal: (cell & FLIP_DIAGONAL) !== 0,
  };
}

/** A tile's `bounds` once flipped: the diagonal flip swaps its sides about its bottom left. */
export function flippedBounds(bounds: Rectangle, flipDiagonal: boolean): Rectangle {
  if (!flipDiagonal) return bounds;
  const { x, y, width, height } = bounds;
  return { x, y: y + height - width, width: height, height: width };
}

/** The size at which a tile's picture is shown in a box. */
export function sizeWithin({ keepsAspect, picture }: Tile, box: Size): Size {
  if (!keepsAspect || !picture) return { width: box.width, height: box.height };
  const { width, height } = picture.source;
  const scale = Math.min(box.width / width, box.height / height);
  return { width: width * scale, height: height * scale };
}
