import {
  type Census,
  type Drawing,
  type Flyer,
  type Point,
  polar,
  type Ray,
  type Space,
  type Step,
  type Validators,
  type Vector,
  type View,
} from "@cosmic/core";
import { collectFromMap } from "../collision/map-obstacles.ts";
import type { Area, Obstacles } from "../collision/obstacles.ts";
import { isBlocked } from "../collision/overlap.ts";
import { searchPath } from "../collision/path.ts";
import { firstOnRay } from "../collision/ray.ts";
import { ObstacleField } from "../collision/sources.ts";
import { drawMap } from "../drawing/draw-map.ts";
import { areChanges, type Changes, NO_CHANGES, validator, withCell } from "../map/changes.ts";
import type { MapLayer } from "../map/layer.ts";
import { MapData } from "../map/map-data.ts";
import { packCell, type Tile } from "../map/tile.ts";
import { addressAt, cellOf, indicesAlong, layersNamed, type MapCell } from "./cells.ts";
import { type SpawnTable, spawnObjects } from "./spawn.ts";

/** An upright rectangle by its middle, as every `BoxBody` is. */
export interface CenteredBox extends Point {
  /** Its whole width. */
  readonly width: number;
  /** Its whole height. */
  readonly height: number;
}

/** Where a ray first meets a solid part of a map. */
export interface MapHit {
  /** `undefined` if it met a solid object and not a tile. */
  readonly cell: MapCell | undefined;
  /** How far along the ray the hit is; 0 if the ray starts inside. */
  readonly distance: number;
  /** Where the ray meets the surface. */
  readonly point: Vector;
  /** A unit vector out of the surface. */
  readonly normal: Vector;
}

/** How a path may go. */
export interface PathOptions {
  /** Allows diagonal steps, though never past a wall's corner. */
  readonly diagonals?: boolean;
  /** What it costs to enter the open cell with this middle: 1 or more, or Infinity to keep out. */
  readonly cost?: (center: Vector) => number;
}

const NO_MAP = /* @__PURE__ */ new MapData();

/**
 * A map in play: it is drawn, blocks every {@link Mover}, and answers questions. List it in the
 * game's `kinds` and its map in `resources`. Only the cells that have changed are saved.
 * @example step.add(new TileMap(), { map: cave }).spawn(step, { Hero, Coin });
 */
export class TileMap extends ObstacleField {
  /** What a save's fields must be. */
  static validators: Validators = {
    map: validator("a map", (value) => value instanceof MapData),
    changes: validator("changed cells", areChanges),
    spawnedClasses: validator(
      "a list of classes",
      (value) => Array.isArray(value) && value.every((type) => typeof type === "string"),
    ),
  };

  /** The map as it was written. */
  map: MapData = NO_MAP;
  /** The cells that differ from it. Use {@link TileMap.setTile}. */
  changes: Changes = NO_CHANGES;
  /** The classes of the objects that have become flyers, and so are no longer drawn. */
  spawnedClasses: readonly string[] = [];

  /**
   * Adds a flyer for each object that has a class, and sets its fields from the object's
   * properties. A body is put at the object's middle, and a box with no size takes the object's.
   * @throws {@link MapError} for a class that is not listed, or a property that fits no field.
   */
  spawn(step: Step, kinds: SpawnTable): Flyer[] {
    const flyers = spawnObjects(step, this.map, kinds);
    const classes = Object.keys(kinds).filter((type) => kinds[type]);
    this.spawnedClasses = Object.freeze([...new Set([...this.spawnedClasses, ...classes])]);
    return flyers;
  }

  /** The topmost cell at a point that holds a tile, in one layer or in any. */
  cellAt({ space }: Census, point: Point, layer?: string): MapCell | undefined {
    for (const index of layersNamed(this.map, layer)) {
      const address = addressAt(this.map, space, index, point);
      const cell = address && cellOf(this, address);
      if (cell) return cell;
    }
    return undefined;
  }

  /**
   * The cells with tiles that a box overlaps, in one layer or in all, topmost layer first.
   * @example tiles.cellsIn(step, this).some(({ tile }) => tile.type === "Spikes")
   */
  cellsIn({ space }: Census, box: CenteredBox, layer?: string): MapCell[] {
    const { map } = this;
    const across = { count: map.width, size: map.tileWidth, lap: space.wraps ? space.width : 0 };
    const down = { count: map.height, size: map.tileHeight, lap: space.wraps ? space.height : 0 };
    return layersNamed(map, layer).flatMap((index) => {
      const corner = map.layers[index] as MapLayer;
      const columns = indicesAlong(box.x - box.width / 2 - corner.x, box.width, across);
      return indicesAlong(box.y - box.height / 2 - corner.y, box.height, down).flatMap((row) =>
        columns.flatMap((column) => cellOf(this, { layer: index, column, row }) ?? []),
      );
    });
  }

  /**
   * Puts a tile, or the first tile of a class, in the cell at a point; `null` empties it. The layer
   * defaults to a {@link MapCell}'s own, or else the topmost with a tile there, or else the lowest.
   * @returns false if the point is off the map.
   */
  setTile(
    census: Census,
    at: Point | MapCell,
    tile: Tile | string | null,
    layer?: string,
  ): boolean {
    const { map } = this;
    const chosen = typeof tile === "string" ? map.tile(tile) : tile;
    if (chosen && map.tiles[chosen.index] !== chosen) {
      throw new RangeError(`expected a tile of ${map.name}, found one of another map`);
    }
    const isCell = "tile" in at && "layer" in at;
    const named = layersNamed(map, layer ?? (isCell ? at.layer : undefined));
    const layers = isCell && named.includes(at.layerIndex) ? [at.layerIndex] : named;
    const addresses = layers.flatMap((index) => addressAt(map, census.space, index, at) ?? []);
    const address = addresses.find((each) => cellOf(this, each)) ?? addresses.at(-1);
    if (address) this.changes = withCell(this, address, chosen ? packCell(chosen.index) : 0);
    return !!address;
  }

  /** Whether a point, or any of a box, is in something solid. One-way platforms do not count. */
  isSolid({ space }: Census, at: Point | CenteredBox): boolean {
    const { x, y } = space.wrap(at);
    const [across, down] = "width" in at ? [at.width / 2, at.height / 2] : [0, 0];
    const area = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    return isBlocked(this, space, area);
  }

  /**
   * The first solid thing on a ray. A one-way platform stops only a ray that comes from above.
   * @example const sees = !tiles.rayCast(step, { from: this, angle: way.angle, length: way.length });
   */
  rayCast({ space }: Census, ray: Ray): MapHit | undefined {
    const contact = firstOnRay(this, space, ray);
    if (!contact) return undefined;
    const { obstacle, distance, normal } = contact;
    const cell = obstacle.layer < 0 ? undefined : cellOf(this, obstacle);
    return { cell, distance, point: space.wrap(polar(ray.angle, distance).plus(ray.from)), normal };
  }

  /**
   * The middles of the cells on a cheapest way between two points, through cells with nothing solid
   * in them, and across the seam if that is shorter. It leaves out the cell that it starts in.
   * @returns `undefined` if there is no way.
   */
  findPath(
    census: Census,
    from: Point,
    to: Point,
    options: PathOptions = {},
  ): Vector[] | undefined {
    const { map } = this;
    const { space } = census;
    const { tileWidth: width, tileHeight: height } = map;
    const gridPlace = (point: Point): Point => {
      const { x, y } = space.wrap(point);
      return { x: Math.floor(x / width), y: Math.floor(y / height) };
    };
    const costAt = (column: number, row: number): number => {
      const center = map.centerOf(column, row);
      if (this.isSolid(census, { x: center.x, y: center.y, width, height })) return Infinity;
      const cost = options.cost?.(center) ?? 1;
      if (!(cost >= 1)) throw new RangeError(`cost: expected 1 or more, found ${cost}`);
      return cost;
    };
    const search = { map, space, costAt, diagonals: options.diagonals ?? false };
    return searchPath(search, gridPlace(from), gridPlace(to))?.map(({ x, y }) =>
      map.centerOf(x, y),
    );
  }

  /** Draws what is in sight. */
  override draw(view: View): Drawing {
    return drawMap(this, this.spawnedClasses, view);
  }

  /** @internal */
  collectObstacles(space: Space, area: Area, list: Obstacles): void {
    collectFromMap(this, space, area, list);
  }
}
