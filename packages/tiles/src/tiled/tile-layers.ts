import type { Rectangle } from "@cosmic/core";
import { checkCellCount, MAP_LIMITS } from "../map/limits.ts";
import { quote } from "../map/map-error.ts";
import { readIds } from "./cell-data.ts";
import type { Fields } from "./fields.ts";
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

/** Reads tile layers into grids of one size: the map's or, if it is infinite, all that is drawn. */
export class TileLayerReader {
  /** In Tiled's columns and rows. */
  readonly area: Rectangle;
  readonly #isInfinite: boolean;

  /** Refuses a map that is too large, before any of its cells are read. */
  constructor(map: Fields) {
    this.#isInfinite = map.flag("infinite", false);
    const layers = tileLayersIn(map);
    const blocks = layers.flatMap((layer) => this.#blocksOf(layer));
    this.area =
      this.#isInfinite && blocks.length > 0
        ? boundsOf(blocks)
        : { x: 0, y: 0, width: map.whole("width", 1), height: map.whole("height", 1) };
    checkCellCount(map.place, this.area.width, this.area.height, layers.length);
    // Layers may be larger than their map, and chunks may overlap.
    if (blocks.reduce((sum, { width, height }) => sum + width * height, 0) > MAP_LIMITS.cells) {
      throw map.error(`too large: its layers are past the limit of ${MAP_LIMITS.cells} cells`);
    }
  }

  read(layer: Fields, findTile: TileFinder): Uint32Array {
    const { area } = this;
    const cells = new Uint32Array(area.width * area.height);
    const packed = new Map<number, number | undefined>();
    for (const { holder, x, y, width, height } of this.#blocksOf(layer)) {
      readIds(layer, holder, width * height).forEach((id, at) => {
        if (bareId(id) === 0) return;
        const [column, row] = [x + (at % width), y + Math.floor(at / width)];
        if (!packed.has(id)) packed.set(id, findTile(id)?.cell);
        const cell = packed.get(id);
        if (cell === undefined) {
          const where = `layer ${quote(layer.text("name", ""))}, column ${column}, row ${row}`;
          throw holder.error(`${where}: unknown tile ${bareId(id)}`);
        }
        const [across, down] = [column - area.x, row - area.y];
        if (across < 0 || down < 0 || across >= area.width || down >= area.height) return;
        cells[down * area.width + across] = cell;
      });
    }
    return cells;
  }

  /** An empty layer of an infinite map has no chunks, and in XML nothing to say so. */
  #blocksOf(layer: Fields): Block[] {
    const { data } = layer.raw;
    const isBlank = !layer.has("chunks") && !Array.isArray(data) && !String(data ?? "").trim();
    return this.#isInfinite && isBlank ? [] : blocksOf(layer);
  }
}

function boundsOf(blocks: readonly Block[]): Rectangle {
  const least = (of: (block: Block) => number): number =>
    blocks.reduce((best, block) => Math.min(best, of(block)), Number.POSITIVE_INFINITY);
  const [x, y] = [least((block) => block.x), least((block) => block.y)];
  const right = -least((block) => -block.x - block.width);
  const bottom = -least((block) => -block.y - block.height);
  return { x, y, width: Math.max(right - x, 1), height: Math.max(bottom - y, 1) };
}
