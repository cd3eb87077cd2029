import { type Drawing, place } from "@cosmic/core";
import { CHUNK, type ChunkChanges, chunkKey, type MapState } from "../map/changes.ts";
import { perMap } from "../map/map-data.ts";
import { Chunk, type Moment, overhangOf } from "./chunk.ts";
import { copiesInSight, grown, type LayerSight, squaresAlong } from "./sight.ts";

/** Chunks are kept until there are this many more than twice those in sight. */
const SPARE_CHUNKS = 64;

const ROWS = /* @__PURE__ */ Array.from({ length: CHUNK }, (_, row) => row);

const cacheOf = /* @__PURE__ */ perMap((map) => ({
  overhang: map.tiles.reduce(
    (most, tile) => Math.max(most, overhangOf(map, tile, false), overhangOf(map, tile, true)),
    0,
  ),
  /** For each layer, its chunks as written, least recently drawn first. */
  written: map.layers.map(() => new Map<number, Chunk>()),
  changed: new WeakMap<ChunkChanges, Chunk>(),
}));

/** The chunks of a layer that are in sight. */
export function drawTiles(
  state: MapState,
  layer: number,
  sight: LayerSight,
  moment: Moment,
): Drawing {
  const { map } = state;
  const { overhang, written } = cacheOf(map);
  const [width, height] = [CHUNK * map.tileWidth, CHUNK * map.tileHeight];
  const wider = { ...sight, ...grown(sight, overhang) };
  const [across, down] = [Math.ceil(map.width / CHUNK), Math.ceil(map.height / CHUNK)];
  const inOrder = <Item>(items: Item[], reversing: string): Item[] =>
    map.renderOrder.includes(reversing) ? items.toReversed() : items;
  const whole = { x: 0, y: 0, width: map.pixelWidth, height: map.pixelHeight };
  let shown = 0;

  const drawing = copiesInSight(whole, wider).map((copy) => {
    const columns = squaresAlong(wider.x - copy.x, wider.width, width, across);
    const rows = squaresAlong(wider.y - copy.y, wider.height, height, down);
    shown += columns.length * rows.length;
    return inOrder(rows, "up").map((row) => {
      const band = inOrder(columns, "left").map((column) => ({
        chunk: chunkAt(state, layer, column * CHUNK, row * CHUNK),
        corner: { x: copy.x + column * width, y: copy.y + row * height },
      }));
      const standing = band.map(({ chunk, corner }) => place(chunk.drawStanding(moment), corner));
      if (!band.some(({ chunk }) => chunk.overlaps)) {
        return [band.map(({ chunk, corner }) => place(chunk.draw(moment), corner)), standing];
      }
      // Tiles that overlap are drawn a whole row of the map at a time, as Tiled draws them.
      const lines = inOrder(ROWS, "up").map((line) =>
        band.map(({ chunk, corner }) => place(chunk.drawRow(line, moment), corner)),
      );
      return [lines, standing];
    });
  });

  const kept = written[layer] as Map<number, Chunk>;
  for (const key of kept.keys()) {
    if (kept.size <= 2 * shown + SPARE_CHUNKS) break;
    kept.delete(key);
  }
  return drawing;
}

function chunkAt(state: MapState, layer: number, column: number, row: number): Chunk {
  const { written, changed } = cacheOf(state.map);
  const kept = written[layer] as Map<number, Chunk>;
  const key = chunkKey(state.map, layer, column, row);
  const changes = state.changes.chunks.get(key);
  const chunk =
    (changes ? changed.get(changes) : kept.get(key)) ?? new Chunk(state, layer, column, row);
  kept.delete(key);
  if (changes) changed.set(changes, chunk);
  else kept.set(key, chunk);
  return chunk;
}
