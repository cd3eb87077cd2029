import type { Body, Drawing, Kind, Rectangle, Space, View } from "@cosmic/core";
import { walls } from "@cosmic/core/internal";
import { collectFromMap } from "../collision/map-obstacles.ts";
import { type Area, type Obstacle, Obstacles } from "../collision/obstacles.ts";
import { bodiesIn, collectFromBody } from "../collision/sources.ts";
import { grown } from "../drawing/sight.ts";
import { edgesOf } from "../drawing/wall-edges.ts";
import { type Changes, type MapState, readCell } from "../map/changes.ts";
import { perMap } from "../map/map-data.ts";
import { tileIndexOf } from "../map/tile.ts";
import { TileMap } from "./tile-map.ts";

/** See {@link wallShadows}. */
export interface ShadowOptions {
  /** How far light goes into a wall, so that its face can be seen. Defaults to half a tile. */
  readonly depth?: number;
  /** Bodies that cast shadows too, by their outlines, such as doors and crates. */
  readonly bodies?: readonly Kind<Body>[];
}

/** Edges are worked out, and kept, in squares of this many tiles a side. */
const SQUARE = 8;
/** Walls more than this many squares from a light cast no shadow of it. */
const FARTHEST = 16;
/** The squares of a map are forgotten when there are more than this. */
const MOST_KEPT = 4096;

/** The edges of each square that a light has reached, for as long as the map stays as it is. */
const cacheOf = /* @__PURE__ */ perMap(
  () => new WeakMap<Changes, { space: string; squares: Map<number, Float64Array> }>(),
);

/**
 * Makes the walls of every map stop the lights in {@link darkness}. One-way ledges do not, and nor
 * does a tile or a layer whose `shadow` property is false, such as water.
 * @example draw(view: View) { return [darkness({ ambient: "#112" }), wallShadows(view)]; }
 */
export function wallShadows(view: View, options: ShadowOptions = {}): Drawing {
  const maps = view.every(TileMap);
  const { tileWidth = 0, tileHeight = 0 } = maps[0]?.map ?? {};
  const { depth = Math.min(tileWidth, tileHeight) / 2, bodies = [] } = options;
  // A scene is painted later, so it holds what is so now.
  const sources = maps.map(({ map, changes }) => mapEdges({ map, changes }, view.space));
  const ofBodies = bodyEdges(view, bodies);
  return walls({
    depth,
    edgesNear(rectangle) {
      const lists = [ofBodies];
      for (const addTo of sources) addTo(lists, areaOf(rectangle));
      return lists;
    },
  });
}

/** Gives a function that adds to some lists those of a map's squares within an area. */
function mapEdges(state: MapState, space: Space): (lists: Float64Array[], area: Area) => void {
  const { map, changes } = state;
  const [width, height] = [SQUARE * map.tileWidth, SQUARE * map.tileHeight];
  const name = `${space.wraps} ${space.width} ${space.height}`;
  let kept = cacheOf(map).get(changes);
  if (kept?.space !== name || kept.squares.size > MOST_KEPT)
    kept = { space: name, squares: new Map() };
  cacheOf(map).set(changes, kept);
  const { squares } = kept;

  function edgesAt(column: number, row: number): Float64Array {
    const key = row * 0x100_0000 + column;
    const known = squares.get(key);
    if (known) return known;
    const square = { x: column * width, y: row * height, width, height };
    const list = new Obstacles();
    collectFromMap(state, space, areaOf(grown(square, 1)), list);
    const edges = edgesOf(
      itemsOf(list).filter((each) => castsShadow(state, each)),
      areaOf(square),
    );
    squares.set(key, edges);
    return edges;
  }

  return (lists, area) => {
    const [left, right] = squaresBetween(area.left / width, area.right / width);
    const [top, bottom] = squaresBetween(area.top / height, area.bottom / height);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) lists.push(edgesAt(column, row));
    }
  };
}

function squaresBetween(from: number, to: number): [first: number, last: number] {
  const middle = (from + to) / 2;
  return [
    Math.floor(Math.max(from, middle - FARTHEST)),
    Math.floor(Math.min(to, middle + FARTHEST)),
  ];
}

function castsShadow(state: MapState, { oneWay, layer, column, row }: Obstacle): boolean {
  if (oneWay || layer < 0) return !oneWay;
  const { tiles, layers } = state.map;
  const tile = tiles[tileIndexOf(readCell(state, layer, column, row))];
  return (tile?.properties.shadow ?? layers[layer]?.properties.shadow) !== false;
}

/** The edges of the bodies in the picture, or within a picture's length of it. */
function bodyEdges(view: View, kinds: readonly Kind<Body>[]): Float64Array {
  const area = areaOf(grown(view.sight, Math.max(view.sight.width, view.sight.height)));
  const list = new Obstacles();
  for (const kind of kinds) {
    for (const body of bodiesIn(view, kind, area)) collectFromBody(body, "solid", view, area, list);
  }
  return edgesOf(itemsOf(list), area);
}

function itemsOf(list: Obstacles): Obstacle[] {
  return Array.from({ length: list.count }, (_, index) => list.at(index));
}

function areaOf({ x, y, width, height }: Rectangle): Area {
  return { left: x, top: y, right: x + width, bottom: y + height };
}
