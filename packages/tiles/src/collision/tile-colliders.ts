import type { Point } from "@cosmic/core";
import { type MapState, readCell } from "../map/changes.ts";
import type { TileLayer } from "../map/layer.ts";
import type { MapData } from "../map/map-data.ts";
import { flippedBounds, flipsOf, type Tile, tileIndexOf } from "../map/tile.ts";
import type { Repeating } from "./copies.ts";
import type { Area, Obstacles } from "./obstacles.ts";
import { rectangle, type Trapezoid, trapezoidsOf } from "./trapezoid.ts";

/** A tile's own polygons as a packed cell flips them, from the cell's top left corner. */
export function polygonsOf(map: MapData, tile: Tile, cell: number): Point[][] {
  const { flipX, flipY, flipDiagonal } = flipsOf(cell);
  const bounds = flippedBounds(tile.bounds, flipDiagonal);
  return tile.shapes.map((corners) =>
    corners.map((corner) => {
      const [x, y] = flipDiagonal ? [corner.y, corner.x] : [corner.x, corner.y];
      return {
        x: bounds.x + (flipX ? bounds.width - x : x),
        y: map.tileHeight + bounds.y + (flipY ? bounds.height - y : y),
      };
    }),
  );
}

/** How far any tile's polygons may stick out of its cell, however it is flipped. */
export function overhangOf(map: MapData): number {
  let most = 0;
  for (const tile of map.tiles) {
    for (let flips = 0; flips < 8 && tile.shapes.length > 0; flips++) {
      for (const { x, y } of polygonsOf(map, tile, flips).flat()) {
        most = Math.max(most, -x, -y, x - map.tileWidth, y - map.tileHeight);
      }
    }
  }
  return most;
}

interface CellShape {
  readonly pieces: readonly Trapezoid[];
  readonly oneWay: boolean;
}

/** What blocks in one tile layer. */
export class TileColliders implements Repeating<MapState> {
  readonly bounds: Area;
  readonly #map: MapData;
  readonly #index: number;
  readonly #layer: TileLayer;
  readonly #overhang: number;
  /** The shape of each packed cell value, worked out when it is first met. */
  readonly #shapes: (CellShape | undefined)[] = [];

  constructor(map: MapData, index: number, overhang: number) {
    this.#map = map;
    this.#index = index;
    this.#layer = map.layers[index] as TileLayer;
    this.#overhang = overhang;
    const { x, y } = this.#layer;
    this.bounds = {
      left: x - overhang,
      top: y - overhang,
      right: x + map.pixelWidth + overhang,
      bottom: y + map.pixelHeight + overhang,
    };
  }

  collect(state: MapState, area: Area, copyX: number, copyY: number, list: Obstacles): void {
    const { width, height, tileWidth, tileHeight } = this.#map;
    const overhang = this.#overhang;
    const x = copyX + this.#layer.x;
    const y = copyY + this.#layer.y;
    const firstColumn = indexAt((area.left - overhang - x) / tileWidth, 0, width);
    const lastColumn = indexAt((area.right + overhang - x) / tileWidth, -1, width - 1);
    const firstRow = indexAt((area.top - overhang - y) / tileHeight, 0, height);
    const lastRow = indexAt((area.bottom + overhang - y) / tileHeight, -1, height - 1);
    const asWritten = state.changes.count === 0 ? this.#layer.cells : undefined;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = asWritten?.[row * width + column] ?? readCell(state, this.#index, column, row);
        if (cell === 0) continue;
        const { pieces, oneWay } = this.#shapes[cell] ?? this.#shapeOf(cell);
        for (const piece of pieces) {
          const obstacle = list.add(piece, x + column * tileWidth, y + row * tileHeight, oneWay);
          obstacle.layer = this.#index;
          obstacle.column = column;
          obstacle.row = row;
        }
      }
    }
  }

  #shapeOf(cell: number): CellShape {
    const map = this.#map;
    const tile = map.tiles[tileIndexOf(cell)];
    const { solid, oneWay } = this.#layer.properties;
    let pieces: Trapezoid[] = [];
    if (tile && (tile.solid ?? (solid === true || oneWay === true))) {
      pieces = polygonsOf(map, tile, cell).flatMap(trapezoidsOf);
      if (tile.shapes.length === 0) pieces.push(rectangle(0, 0, map.tileWidth, map.tileHeight));
    }
    this.#shapes[cell] = { pieces, oneWay: !!tile?.oneWay || oneWay === true };
    return this.#shapes[cell];
  }
}

/** Rounds down and clamps, to a small integer, which keeps the loops over cells quick. */
function indexAt(cells: number, least: number, most: number): number {
  return cells <= least ? least : cells >= most ? most : Math.floor(cells) | 0;
}
