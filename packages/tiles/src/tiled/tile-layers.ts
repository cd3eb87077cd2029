import type { Rectangle } from "@cosmic/core";
import { checkCellCount, MAP_LIMITS } from "../map/limits.ts";
import { quote } from "../map/map-error.ts";
import { readIds } from "./cell-data.ts";
import type { Fields, Raw } from "./fields.ts";
import { bareId, type TileFinder } from "./tile-table.ts";

/** A rectangle of cells and the object that holds their ids: a finite layer, or one chunk. */
interface Block extends Rectangle {
  readonly holder: Fields;
}

function blocksOf(layer: Fields): Block[] {
  const sized = (holder: Fields, x: number, y: number): Block => {
    const [width, height] = [holder.whole("width", 0), holder.whole("height", 0)];
    return { holder, x, y, width, height };
  };
  const anywhere = Number.NEGATIVE_INFINITY;
  if (!layer.has("chunks")) return [sized(layer, 0, 0)];
  return layer
    .children("chunks")
    .map((chunk) => sized(chunk, chunk.whole("x", anywhere), chunk.whole("y", anywhere)));
}

function tileLayersIn(parent: Fields): Fields[] {
  return parent
    .children("layers")
    .flatMap((layer) => (layer.raw.type === "tilelayer" ? [layer] : tileLayersIn(layer)));
}

/** Tiled measures an infinite map in squares of this many cells, whatever size its chunks are. */
const SQUARE = 16;

/** Reads tile layers into grids of one size: the map's or, if it is infinite, all that is drawn. */
export class TileLayerReader {
  /** The area that it covers, in Tiled's columns and rows. */
  readonly area: Rectangle;
  readonly #blocks = new Map<Raw, (Block & { ids: Uint32Array })[]>();

  /** Refuses a map that is too large, before any of its cells are read. */
  constructor(map: Fields) {
    const isInfinite = map.flag("infinite", false);
    const layers = tileLayersIn(map).map((layer) => ({
      layer,
      blocks: isInfinite && isBlank(layer) ? [] : blocksOf(layer),
    }));
    const all = layers.flatMap(({ blocks }) => blocks);
    const stated = (): Rectangle => {
      return { x: 0, y: 0, width: map.whole("width", 1), height: map.whole("height", 1) };
    };
    const most = (isInfinite && boundsOf(all)) || stated();
    checkCellCount(map.place, most.width, most.height, layers.length);
    // Layers may be larger than their map, and chunks may overlap.
    if (all.reduce((sum, { width, height }) => sum + width * height, 0) > MAP_LIMITS.cells) {
      throw map.error(`too large: its layers are past the limit of ${MAP_LIMITS.cells} cells`);
    }
    for (const { layer, blocks } of layers) {
      const idsOf = ({ holder, width, height }: Block) => readIds(layer, holder, width * height);
      this.#blocks.set(
        layer.raw,
        blocks.map((block) => ({ ...block, ids: idsOf(block) })),
      );
    }
    const drawn = isInfinite ? [...this.#blocks.values()].flat().flatMap(drawnPart) : [];
    this.area = boundsOf(drawn) ?? most;
  }

  read(layer: Fields, findTile: TileFinder): Uint32Array {
    const { area } = this;
    const cells = new Uint32Array(area.width * area.height);
    const packed = new Map<number, number | undefined>();
    for (const { holder, x, y, width, ids } of this.#blocks.get(layer.raw) ?? []) {
      ids.forEach((id, at) => {
        if (bareId(id) === 0) return;
        const column = x + (at % width);
        const row = y + Math.floor(at / width);
        if (!packed.has(id)) packed.set(id, findTile(id)?.cell);
        const cell = packed.get(id);
        if (cell === undefined) {
          const where = `layer ${quote(layer.text("name", ""))}, column ${column}, row ${row}`;
          throw holder.error(`${where}: unknown tile ${bareId(id)}`);
        }
        if (column - area.x >= area.width || row - area.y >= area.height) return;
        if (column >= area.x) cells[(row - area.y) * area.width + column - area.x] = cell;
      });
    }
    return cells;
  }
}

/** An empty layer of an infinite map has no chunks, and in XML nothing to say so. */
function isBlank(layer: Fields): boolean {
  const { data = "" } = layer.raw;
  return !layer.has("chunks") && typeof data === "string" && !data.trim();
}

/** The rectangle round a block's tiles, if it has any. */
function drawnPart({ x, y, width, ids }: Block & { ids: Uint32Array }): Rectangle[] {
  let [left, right] = [width, -1];
  ids.forEach((id, at) => {
    if (id === 0) return;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  });
  if (right < 0) return [];
  const top = Math.floor(ids.findIndex(Boolean) / width);
  const bottom = Math.floor(ids.findLastIndex(Boolean) / width);
  return [{ x: x + left, y: y + top, width: right - left + 1, height: bottom - top + 1 }];
}

/** The whole squares round some rectangles. */
function boundsOf(parts: readonly Rectangle[]): Rectangle | undefined {
  if (parts.length === 0) return undefined;
  const least = (of: (part: Rectangle) => number): number =>
    SQUARE * Math.floor(parts.reduce((best, part) => Math.min(best, of(part)), Infinity) / SQUARE);
  const [x, y] = [least((part) => part.x), least((part) => part.y)];
  const right = -least((part) => -part.x - part.width);
  const bottom = -least((part) => -part.y - part.height);
  return { x, y, width: Math.max(right - x, 1), height: Math.max(bottom - y, 1) };
}
