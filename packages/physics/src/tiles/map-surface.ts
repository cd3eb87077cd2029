import { type Space, shortest } from "@cosmic/core";
import type { MapData, TileMap } from "@cosmic/tiles";
import { changedBetween, outlinesIn } from "@cosmic/tiles/internal";
import type { Bounds } from "../shapes/box-tree.ts";
import { Geometry } from "../shapes/geometry.ts";
import { surfaceOf } from "./edges.ts";

/** A patch's side, in tiles. */
const PATCH = 6;
/** When a map has more patches than this, or a change has more cells, all are forgotten. */
const MOST_PATCHES = 20_000;
const MOST_CHANGES = 500;
/** Pieces' keys repeat after this many patches across or down, and this many pieces in one. */
const KEY_PATCHES = 64;
const KEY_PIECES = 8192;
const ROWS = 0x100000;

export type MapState = Pick<TileMap, "map" | "changes">;

interface Patch {
  readonly box: Bounds;
  readonly geometry: Geometry;
}

const surfaces: WeakMap<MapData, MapSurface> = /* @__PURE__ */ new WeakMap();

/**
 * A map's surface, worked out in square patches where bodies come. It is only a cache: every world
 * with this map shares it, and a patch is dropped when a world's cells there differ.
 */
export class MapSurface {
  readonly #patches = new Map<number, Patch>();
  #tiles: MapState;
  #space: Space;

  private constructor({ map, changes }: MapState, space: Space) {
    this.#tiles = { map, changes };
    this.#space = space;
  }

  static of(tiles: MapState, space: Space): MapSurface {
    let surface = surfaces.get(tiles.map);
    if (!surface) {
      surface = new MapSurface(tiles, space);
      surfaces.set(tiles.map, surface);
    }
    surface.#follow(tiles, space);
    return surface;
  }

  #follow({ map, changes }: MapState, space: Space): void {
    const { width, height, wraps } = this.#space;
    const isSameSpace = space.width === width && space.height === height && space.wraps === wraps;
    if (changes === this.#tiles.changes && isSameSpace) return;
    const areas = changedBetween(map, this.#tiles.changes, changes);
    this.#tiles = { map, changes };
    this.#space = space;
    if (!isSameSpace || areas.length > MOST_CHANGES) this.#patches.clear();
    for (const [key, { box }] of this.#patches) {
      if (areas.some((area) => areNear(area, box, space))) this.#patches.delete(key);
    }
  }

  /** Visits the patches that meet a box. On a torus, it leaves out what is past the seams. */
  each(bounds: Bounds, visit: (geometry: Geometry) => void): void {
    const { tileWidth, tileHeight } = this.#tiles.map;
    const { width, height, wraps } = this.#space;
    const [across, down] = [PATCH * tileWidth, PATCH * tileHeight];
    const firstColumn = Math.floor((wraps ? Math.max(bounds.left, 0) : bounds.left) / across);
    const firstRow = Math.floor((wraps ? Math.max(bounds.top, 0) : bounds.top) / down);
    const right = wraps ? Math.min(bounds.right, width) : bounds.right;
    const bottom = wraps ? Math.min(bounds.bottom, height) : bounds.bottom;
    for (let column = firstColumn; column * across < right; column++) {
      for (let row = firstRow; row * down < bottom; row++) {
        visit((this.#patches.get(column * ROWS + row) ?? this.#build(column, row)).geometry);
      }
    }
  }

  #build(column: number, row: number): Patch {
    const { tileWidth, tileHeight } = this.#tiles.map;
    const { width, height, wraps } = this.#space;
    const left = column * PATCH * tileWidth;
    const top = row * PATCH * tileHeight;
    const right = Math.min(left + PATCH * tileWidth, wraps ? width : Infinity);
    const bottom = Math.min(top + PATCH * tileHeight, wraps ? height : Infinity);
    const box = { left, top, right, bottom };
    const around = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    const pieces = surfaceOf(outlinesIn(this.#tiles, this.#space, around), box);
    const place = (column & (KEY_PATCHES - 1)) * KEY_PATCHES + (row & (KEY_PATCHES - 1));
    for (const [at, piece] of pieces.entries()) piece.key = place * KEY_PIECES + at;
    if (this.#patches.size >= MOST_PATCHES) this.#patches.clear();
    const patch = { box, geometry: new Geometry(pieces) };
    this.#patches.set(column * ROWS + row, patch);
    return patch;
  }
}

/** A patch depends on the tiles that touch it, and on those that touch them. */
function areNear(area: Bounds, box: Bounds, { wraps, width, height }: Space): boolean {
  const x = (area.left + area.right - box.left - box.right) / 2;
  const y = (area.top + area.bottom - box.top - box.bottom) / 2;
  const across = 1.5 * (area.right - area.left) + (box.right - box.left) / 2 + 2;
  const down = 1.5 * (area.bottom - area.top) + (box.bottom - box.top) / 2 + 2;
  return (
    Math.abs(wraps ? shortest(x, width) : x) <= across &&
    Math.abs(wraps ? shortest(y, height) : y) <= down
  );
}
