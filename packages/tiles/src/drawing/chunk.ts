import {
  type BatchedSprite,
  box,
  type Drawing,
  type Placement,
  place,
  polygon,
  spriteBatch,
} from "@cosmic/core";
import { polygonsOf } from "../collision/tile-colliders.ts";
import { CHUNK, type MapState, readCell } from "../map/changes.ts";
import type { MapLayer } from "../map/layer.ts";
import type { MapData } from "../map/map-data.ts";
import { flippedBounds, flipsOf, type Tile, tileIndexOf } from "../map/tile.ts";
import { frameBounds, shownTile } from "./animation.ts";
import { footOf, standingAt } from "./standing.ts";

/** A tile within a chunk. */
interface Placed {
  readonly tile: Tile;
  readonly cell: number;
  readonly column: number;
  readonly row: number;
}

/** What a chunk's picture depends on, besides its cells. */
export interface Moment {
  readonly seconds: number;
  /** About one pixel of the screen, in the map's units. */
  readonly pixel: number;
}

/** How far a tile, or any frame of it, is drawn outside its cell. */
export function overhangOf(map: MapData, tile: Tile, turned: boolean): number {
  const reach = (frame: Tile): number => {
    const { x, y, width, height } = flippedBounds(frameBounds(tile, frame), turned);
    return Math.max(0, -x, x + width - map.tileWidth, y + height, -y - map.tileHeight);
  };
  return tile.frames.reduce(
    (most, frame) => Math.max(most, reach(map.tiles[frame.tile] as Tile)),
    reach(tile),
  );
}

/** Tiles drawn as one shape, which is made again only when it would look different. */
class Batch {
  readonly #map: MapData;
  readonly #tint: string | null;
  readonly #tiles: readonly Placed[];
  readonly #animated: readonly Tile[];
  readonly #hasColors: boolean;
  #look: string | undefined;
  #drawing: Drawing;

  constructor(map: MapData, tint: string | null, tiles: readonly Placed[]) {
    this.#map = map;
    this.#tint = tint;
    this.#tiles = tiles;
    this.#animated = [...new Set(tiles.map(({ tile }) => tile))].filter(isAnimated);
    this.#hasColors = tiles.some(({ tile }) => !tile.picture);
  }

  draw({ seconds, pixel }: Moment): Drawing {
    const map = this.#map;
    const frames = this.#animated.map((tile) => shownTile(map, tile, seconds).index);
    const look = `${frames} ${this.#hasColors && pixel}`;
    if (look === this.#look) return this.#drawing;
    const sprites = this.#tiles.flatMap((placed) => spriteOf(map, placed, seconds));
    this.#look = look;
    this.#drawing = [
      this.#hasColors && this.#tiles.map((placed) => patchOf(map, placed, pixel)),
      sprites.length > 0 && spriteBatch(sprites, this.#tint ? { tint: this.#tint } : {}),
    ];
    return this.#drawing;
  }
}

function isAnimated(tile: Tile): boolean {
  return tile.frames.length > 0;
}

function spriteOf(
  map: MapData,
  { tile, cell, column, row }: Placed,
  seconds: number,
): BatchedSprite[] {
  const shown = shownTile(map, tile, seconds);
  if (!shown.picture) return [];
  const flips = flipsOf(cell);
  const { x, y, width, height } = flippedBounds(frameBounds(tile, shown), flips.flipDiagonal);
  const corner = { x: column * map.tileWidth + x, y: (row + 1) * map.tileHeight + y };
  return [
    { ...shown.picture, ...corner, width, height, ...flips, standIn: tile.color ?? undefined },
  ];
}

/** A tile that has only a colour. Its outline, a pixel wide, covers the seams that smoothing leaves. */
function patchOf(map: MapData, { tile, cell, column, row }: Placed, pixel: number): Drawing {
  if (tile.picture || !tile.color) return undefined;
  const style = { fill: tile.color, stroke: tile.color, lineWidth: pixel };
  const [x, y] = [column * map.tileWidth, row * map.tileHeight];
  if (tile.shapes.length > 0) {
    const polygons = polygonsOf(map, tile, cell).map((corners) => polygon(corners, style));
    return place(polygons, { x, y });
  }
  const height = tile.oneWay ? map.tileHeight / 4 : map.tileHeight;
  return place(box(map.tileWidth, height, style), { x: x + map.tileWidth / 2, y: y + height / 2 });
}

/** A square of one layer's cells, drawn from its top left corner. */
export class Chunk {
  /** Whether any of its tiles reaches into another cell, so that their order matters. */
  readonly overlaps: boolean;
  readonly #map: MapData;
  readonly #tint: string | null;
  readonly #tiles: Placed[] = [];
  /** The tiles that are sorted by y, in a batch for each place where some stand. */
  readonly #standing: { readonly batch: Batch; readonly placement: Placement }[] = [];
  #whole: Batch[] | undefined;
  readonly #rows: Batch[] = [];

  constructor(state: MapState, layer: number, firstColumn: number, firstRow: number) {
    const { map } = state;
    this.#map = map;
    const own = map.layers[layer] as MapLayer;
    this.#tint = own.tint;
    const byFoot = new Map<number, Placed[]>();
    for (let row = 0; row < Math.min(CHUNK, map.height - firstRow); row++) {
      for (let column = 0; column < Math.min(CHUNK, map.width - firstColumn); column++) {
        const cell = readCell(state, layer, firstColumn + column, firstRow + row);
        const tile = cell === 0 ? undefined : map.tiles[tileIndexOf(cell)];
        if (!tile) continue;
        const placed = { tile, cell, column, row };
        const below = footOf(tile.properties, own.properties);
        const foot = (row + 1) * map.tileHeight + (below ?? 0);
        if (below === undefined) this.#tiles.push(placed);
        else byFoot.set(foot, [...(byFoot.get(foot) ?? []), placed]);
      }
    }
    for (const [foot, tiles] of byFoot) {
      if (map.renderOrder.startsWith("left")) tiles.reverse();
      this.#standing.push({
        batch: new Batch(map, own.tint, tiles),
        placement: standingAt(foot, own),
      });
    }
    if (map.renderOrder.startsWith("left")) this.#tiles.reverse();
    this.overlaps = this.#tiles.some(
      ({ tile, cell }) => overhangOf(map, tile, flipsOf(cell).flipDiagonal) > 0,
    );
  }

  /** All that is not sorted by y, in any order. Still tiles are apart, so that animation does not rebuild them. */
  draw(moment: Moment): Drawing {
    this.#whole ??= [false, true].map((animated) =>
      this.#batchOf(({ tile }) => isAnimated(tile) === animated),
    );
    return this.#whole.map((batch) => batch.draw(moment));
  }

  /** The tiles that are sorted by y. */
  drawStanding(moment: Moment): Drawing {
    return this.#standing.map(({ batch, placement }) => place(batch.draw(moment), placement));
  }

  /** One of its rows, in the map's order. */
  drawRow(row: number, moment: Moment): Drawing {
    this.#rows[row] ??= this.#batchOf((placed) => placed.row === row);
    return this.#rows[row].draw(moment);
  }

  #batchOf(belongs: (placed: Placed) => boolean): Batch {
    return new Batch(this.#map, this.#tint, this.#tiles.filter(belongs));
  }
}
