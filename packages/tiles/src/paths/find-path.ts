import { type Census, type Point, type Size, type Step, Vector } from "@cosmic/core";
import { areaOf } from "../collision/body-shapes.ts";
import { EPSILON } from "../collision/crossing.ts";
import { type BodyOptions, isInBody, isInMap, kindIn } from "../collision/overlap.ts";
import type { MapState } from "../map/changes.ts";
import { Grid } from "./grid.ts";
import { searchPath } from "./search.ts";

/** How a path may go. */
export interface PathOptions extends BodyOptions {
  /** Allows diagonal steps, though never past a wall's corner. */
  readonly diagonals?: boolean;
  /** What it costs to enter the open cell with this middle: 1 or more, or Infinity to keep out. */
  readonly cost?: (center: Vector) => number;
  /** The size of the body that must fit along it, such as the body itself. Defaults to one cell. */
  readonly size?: Size;
  /** The most that the whole path may cost. With no `cost`, that is its length in cells. */
  readonly maxCost?: number;
  /** Gives up after searching this many cells, which limits the time that it takes. */
  readonly maxCells?: number;
}

/**
 * Searches among *footprints*: blocks of whole cells, just large enough for the body. A footprint
 * is known by its top left cell, and the path goes through the middles of the footprints.
 */
export function findPath(
  state: MapState,
  census: Census,
  [from, to]: readonly [Point, Point],
  options: PathOptions,
): Vector[] | undefined {
  const { diagonals = false, maxCost = Infinity, maxCells = Infinity } = options;
  const { width = 0, height = 0 } = options.size ?? {};
  checkLimits({ maxCost, maxCells, "size.width": width, "size.height": height });
  const { map } = state;
  const { space } = census;
  const { tileWidth, tileHeight } = map;
  const columns = Math.max(Math.ceil(width / tileWidth - EPSILON), 1);
  const rows = Math.max(Math.ceil(height / tileHeight - EPSILON), 1);
  if (columns > map.width || rows > map.height) return undefined;
  const kind = kindIn(options);

  const middleOf = ({ x, y }: Point): Vector =>
    space.wrap(new Vector((x + columns / 2) * tileWidth, (y + rows / 2) * tileHeight));
  const footprintAt = (cell: Point) => {
    const { x, y } = middleOf(cell);
    return areaOf({ x, y, width: columns * tileWidth, height: rows * tileHeight });
  };
  const isWall = (cell: Point): boolean => isInMap(state, census, footprintAt(cell));
  const isTaken = (cell: Point): boolean =>
    !!kind && isInBody(census, kind, footprintAt(cell), [from, to]);

  /** The footprints that cover a point's cell, with the nearest first. */
  function footprintsOver(point: Point): Point[] {
    const { x, y } = space.wrap(point);
    const [column, row] = [Math.floor(x / tileWidth), Math.floor(y / tileHeight)];
    return Array.from({ length: columns * rows }, (_, at) => ({
      x: column - (at % columns),
      y: row - Math.floor(at / columns),
    }))
      .filter((cell) => grid.keyOf(cell.x, cell.y) >= 0)
      .sort((a, b) => space.distance(point, middleOf(a)) - space.distance(point, middleOf(b)));
  }

  const wrapsX = space.wraps && space.width === map.pixelWidth;
  const wrapsY = space.wraps && space.height === map.pixelHeight;
  const shape = {
    width: map.width - (wrapsX ? 0 : columns - 1),
    height: map.height - (wrapsY ? 0 : rows - 1),
    wrapsX,
    wrapsY,
  };
  const grid = new Grid(shape, (x, y) => {
    const isGoal = !!goal && grid.keyOf(x, y) === grid.keyOf(goal.x, goal.y);
    if (isWall({ x, y }) || (!isGoal && isTaken({ x, y }))) return Infinity;
    const cost = options.cost?.(middleOf({ x, y })) ?? 1;
    if (!(cost >= 1)) throw new RangeError(`cost: expected 1 or more, found ${cost}`);
    return cost;
  });

  const starts = footprintsOver(from);
  const start = starts.find((cell) => !isWall(cell)) ?? starts[0];
  const goals = footprintsOver(to).filter((cell) => !isWall(cell));
  // A goal beside a tree can be reached, though the tree has part of its cell.
  const goal: Point | undefined = goals.find((cell) => !isTaken(cell)) ?? goals[0];
  const spot = areaOf({ x: to.x, y: to.y, width: 0, height: 0 });
  if (!start || !goal || (kind && isInBody(census, kind, spot, [from, to]))) return undefined;
  // A released game's `cost` may have drawn random numbers, so it is asked about the same cells.
  const followsWalls = !(options.cost && (census as Step).engine < 2);
  const search = { grid, diagonals, maxCost, maxCells, followsWalls };
  return searchPath(search, start, goal)?.map(middleOf);
}

function checkLimits(limits: Readonly<Record<string, number>>): void {
  for (const [name, limit] of Object.entries(limits)) {
    if (!(limit >= 0)) throw new RangeError(`${name}: expected 0 or more, found ${limit}`);
  }
}
