import type {
  Census,
  Drawing,
  Flyer,
  Point,
  Ray,
  Space,
  Step,
  Validators,
  Vector,
  View,
} from "@cosmic/core";
import { ADDED_FIELDS, CODECS, LOADED } from "@cosmic/core/internal";
import * as v from "valibot";
import { areaOf } from "../collision/body-shapes.ts";
import { collectFromMap } from "../collision/map-obstacles.ts";
import type { Area, Obstacles } from "../collision/obstacles.ts";
import { type BodyOptions, isInBody, isInMap, kindIn } from "../collision/overlap.ts";
import { ObstacleField } from "../collision/sources.ts";
import { drawMap } from "../drawing/draw-map.ts";
import { type Changes, NO_CHANGES, withCell } from "../map/changes.ts";
import type { MapLayer } from "../map/layer.ts";
import { MapData } from "../map/map-data.ts";
import { packCell, type Tile } from "../map/tile.ts";
import { type SpawnTable, spawnObjects } from "../objects/spawn.ts";
import { findPath, type PathOptions } from "../paths/find-path.ts";
import { catchUp } from "../saving/catch-up.ts";
import { gridCodec } from "../saving/origin.ts";
import { noteTable } from "../saving/rehearsal.ts";
import { noteClasses, type Roster, rosterCodec, withSpawned } from "../saving/roster.ts";
import { changesCodec } from "../saving/saved-changes.ts";
import { addressAt, cellOf, indicesAlong, layersNamed, type MapCell } from "./cells.ts";
import { firstHit, type MapHit } from "./rays.ts";

/** An upright rectangle by its middle, as every `BoxBody` is. */
export interface CenteredBox extends Point {
  /** Its whole width. */
  readonly width: number;
  /** Its whole height. */
  readonly height: number;
}

const NO_MAP = /* @__PURE__ */ new MapData();

/**
 * A map in play: it is drawn, blocks every {@link Mover}, and answers questions. List it in the
 * game's `kinds` and its map in `resources`. Only the cells that have changed are saved.
 * @example step.add(new TileMap(), { map: cave }).spawn(step, { Hero, Coin });
 */
export class TileMap extends ObstacleField {
  /** What a save's fields must be. */
  static validators: Validators = { map: v.instance(MapData), spawnedClasses: v.array(v.string()) };
  /** @internal */
  static [CODECS] = { changes: changesCodec, savedGrid: gridCodec, objectRoster: rosterCodec };
  /** @internal */
  static [ADDED_FIELDS] = ["savedGrid", "objectRoster"];

  /** The map as it was written. */
  map: MapData = NO_MAP;
  /** @internal The cells that differ from it. */
  changes: Changes = NO_CHANGES;
  /** @internal The classes of the objects that have become flyers, and so are no longer drawn. */
  spawnedClasses: readonly string[] = [];
  /** @internal The origin that a save's flyers go by, until they have been moved to today's. */
  savedGrid: Point | null = null;
  /** @internal */
  objectRoster: Roster | null = null;

  /**
   * Adds a flyer for each object that has a class, and sets its fields from the object's
   * properties. A body is put at the object's middle, and a box with no size takes the object's.
   * @throws {@link MapError} for a class that is not listed, or a property that fits no field.
   */
  spawn(step: Step, kinds: SpawnTable): Flyer[] {
    const spawned = spawnObjects(step, this.map, kinds);
    noteTable(this, kinds);
    this.objectRoster = withSpawned(step, this.objectRoster, this.map, { table: kinds, spawned });
    noteClasses(
      this,
      Object.keys(kinds).filter((type) => kinds[type]),
    );
    return [...spawned.values()];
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
  isSolid(census: Census, at: Point | CenteredBox, options: BodyOptions = {}): boolean {
    const { x, y } = census.space.wrap(at);
    const { width, height } = "width" in at ? at : { width: 0, height: 0 };
    const area = areaOf({ x, y, width, height });
    const kind = kindIn(options);
    return isInMap(this, census, area) || (!!kind && isInBody(census, kind, area, [at]));
  }

  /**
   * The first solid thing on a ray. A one-way platform stops only a ray that comes from above.
   * @example const sees = !tiles.rayCast(step, { from: this, angle: way.angle, length: way.length });
   */
  rayCast(census: Census, ray: Ray, options: BodyOptions = {}): MapHit | undefined {
    return firstHit(this, census, ray, options);
  }

  /**
   * The middles of the cells on a cheapest way between two points, through cells with nothing solid
   * in them, and across the seam if that is shorter. It leaves out the cell that it starts in.
   * @returns `undefined` if there is no way, or none within the limits given.
   * @example this.path = tiles.findPath(step, this, hero, { size: this, bodies: true }) ?? [];
   */
  findPath(
    census: Census,
    from: Point,
    to: Point,
    options: PathOptions = {},
  ): Vector[] | undefined {
    return findPath(this, census, [from, to], options);
  }

  /** Draws what is in sight. */
  override draw(view: View): Drawing {
    return drawMap(this, this.spawnedClasses, view);
  }

  /** @internal */
  collectObstacles(space: Space, area: Area, list: Obstacles): void {
    collectFromMap(this, space, area, list);
  }

  /** @internal */
  [LOADED](step: Step): void {
    catchUp(step, this);
  }
}
