import { type ImageFile, type Point, Vector } from "@cosmic/core";
import { readOnlyArrays } from "@cosmic/core/internal";
import type { MapLayer } from "./layer.ts";
import { quote } from "./map-error.ts";
import type { MapObject } from "./map-object.ts";
import type { Properties, Tile } from "./tile.ts";

/**
 * A map as it was written, which never changes. Make one with {@link readTiled} or
 * {@link asciiMap}, list it in the game's `resources`, and play on it with a {@link TileMap}.
 */
export class MapData {
  /** Its file's name, for messages. */
  readonly name: string = "";
  /** Its width, in tiles. */
  readonly width: number = 0;
  /** Its height, in tiles. */
  readonly height: number = 0;
  /** The width of a cell, in the world's units. */
  readonly tileWidth: number = 1;
  /** The height of a cell. */
  readonly tileHeight: number = 1;
  /** Where Tiled's 0, 0 is in the world. An infinite map is moved so that it starts at 0, 0. */
  readonly origin: Point = { x: 0, y: 0 };
  /** As in Tiled's editor, layers line up when the camera is opposite this, as seen from `origin`. */
  readonly parallaxOrigin: Point = { x: 0, y: 0 };
  /** The order in which cells are drawn, which shows where tiles overlap. */
  readonly renderOrder: "right-down" | "right-up" | "left-down" | "left-up" = "right-down";
  /** A CSS colour, for the game's `screen`. */
  readonly background: string | null = null;
  /** Its custom properties. */
  readonly properties: Properties = {};
  /** Every tile of every tileset. */
  readonly tiles: readonly Tile[] = [];
  /** Bottom first, with groups flattened. */
  readonly layers: readonly MapLayer[] = [];

  /** With no fields, an empty map. */
  constructor(fields: Partial<MapData> = {}) {
    Object.assign(this, fields);
    Object.freeze(this);
    for (const layer of this.layers) if (layer.type === "tiles") readOnlyArrays.add(layer.cells);
  }

  /** Its width in the world's units. */
  get pixelWidth(): number {
    return this.width * this.tileWidth;
  }

  /** Its height in the world's units. */
  get pixelHeight(): number {
    return this.height * this.tileHeight;
  }

  /** The objects of all layers. */
  get objects(): MapObject[] {
    return this.layers.flatMap((layer) => (layer.type === "objects" ? layer.objects : []));
  }

  /** Its pictures, for the game's `assets`. */
  get images(): ImageFile[] {
    const ofTiles = this.tiles.map((tile) => tile.picture?.image);
    const ofLayers = this.layers.map((layer) => layer.type === "image" && layer.image);
    return [...new Set([...ofTiles, ...ofLayers])].filter((image) => !!image);
  }

  /** The middle of a cell. */
  centerOf(column: number, row: number): Vector {
    return new Vector((column + 0.5) * this.tileWidth, (row + 0.5) * this.tileHeight);
  }

  /**
   * The first tile of a class.
   * @throws RangeError if there is none.
   */
  tile(type: string): Tile {
    const tile = this.tiles.find((each) => each.type === type);
    if (!tile) throw new RangeError(`${this.name} has no tile of the class ${quote(type)}`);
    return tile;
  }
}

/** Remembers what is worked out from each map. Maps never change, so it never goes stale. */
export function perMap<Value>(compute: (map: MapData) => Value): (map: MapData) => Value {
  const known = new WeakMap<MapData, Value>();
  return (map) => {
    let value = known.get(map);
    if (value === undefined) {
      value = compute(map);
      known.set(map, value);
    }
    return value;
  };
}
