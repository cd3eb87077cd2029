import type { TileLayer } from "./layer.ts";
import type { MapData } from "./map-data.ts";
import { Trie } from "./trie.ts";

/** Cells along each side of a chunk, the unit in which a layer is changed and drawn. */
export const CHUNK = 16;

/** Packed cells by their place within a chunk, with gaps for those that have not changed. */
export type ChunkChanges = readonly (number | undefined)[];

/**
 * The cells that differ from the map. It is replaced and never altered, so clones share it, a write
 * copies little, and a chunk's identity says when to draw it again.
 */
export interface Changes {
  readonly chunks: Trie<ChunkChanges>;
  readonly count: number;
  /** The sum of a hash of each cell, so that hashing a world need not read them all. */
  readonly checksum: number;
}

export const NO_CHANGES: Changes = { chunks: /* @__PURE__ */ new Trie(), count: 0, checksum: 0 };

/** A map as it now stands. */
export interface MapState {
  readonly map: MapData;
  readonly changes: Changes;
}

/** A cell's place, whether or not it holds anything. `layer` is an index into the map's layers. */
export interface Address {
  readonly layer: number;
  readonly column: number;
  readonly row: number;
}

export function chunkKey(map: MapData, layer: number, column: number, row: number): number {
  return ((row >> 4) * chunksAcross(map) + (column >> 4)) * map.layers.length + layer;
}

function chunksAcross(map: MapData): number {
  return ((map.width - 1) >> 4) + 1;
}

function cellKey(column: number, row: number): number {
  return (row & 15) * CHUNK + (column & 15);
}

/** The place that a chunk's key and a cell's key stand for. */
export function addressOf(map: MapData, chunk: number, cell: number): Address {
  const square = Math.floor(chunk / map.layers.length);
  return {
    layer: chunk % map.layers.length,
    column: (square % chunksAcross(map)) * CHUNK + (cell % CHUNK),
    row: Math.floor(square / chunksAcross(map)) * CHUNK + Math.floor(cell / CHUNK),
  };
}

export function isOnMap(map: MapData, { layer, column, row }: Address): boolean {
  const isInside = column >= 0 && row >= 0 && column < map.width && row < map.height;
  return isInside && map.layers[layer]?.type === "tiles";
}

function originalCell(map: MapData, layer: number, column: number, row: number): number {
  return (map.layers[layer] as TileLayer).cells[row * map.width + column] as number;
}

/** The packed cell at a column and row, which must be on the map. */
export function readCell(state: MapState, layer: number, column: number, row: number): number {
  const { map, changes } = state;
  if (changes.count === 0) return originalCell(map, layer, column, row);
  const changed = changes.chunks.get(chunkKey(map, layer, column, row))?.[cellKey(column, row)];
  return changed ?? originalCell(map, layer, column, row);
}

/** The changes after one more. A cell that is put back as it was leaves no trace. */
export function withCell(state: MapState, address: Address, cell: number): Changes {
  const { layer, column, row } = address;
  if (cell === readCell(state, layer, column, row)) return state.changes;
  const isOriginal = cell === originalCell(state.map, layer, column, row);
  return withChange(state, address, isOriginal ? undefined : cell);
}

/** The changes with one set, whatever the map has there, or with `undefined` removed. */
export function withChange(
  { map, changes }: MapState,
  { layer, column, row }: Address,
  cell: number | undefined,
): Changes {
  const [key, at] = [chunkKey(map, layer, column, row), cellKey(column, row)];
  const chunk = changes.chunks.get(key)?.slice() ?? [];
  const before = chunk[at];
  chunk[at] = cell;
  const isEmpty = cell === undefined && chunk.every((each) => each === undefined);
  return {
    chunks: changes.chunks.with(key, isEmpty ? undefined : chunk),
    count: changes.count + Number(cell !== undefined) - Number(before !== undefined),
    checksum: (changes.checksum + hashOf(key, at, cell) - hashOf(key, at, before)) | 0,
  };
}

function hashOf(chunk: number, at: number, cell: number | undefined): number {
  return cell === undefined ? 0 : mixed(mixed(mixed(chunk + 1) + at) + cell);
}

/** Spreads each bit of a number over all 32. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/** Visits each changed cell, in an order that does not depend on when they were changed. */
export function eachChange(
  { chunks }: Changes,
  visit: (chunk: number, at: number, cell: number) => void,
): void {
  for (const [key, chunk] of chunks.entries()) {
    chunk.forEach((cell, at) => {
      if (cell !== undefined) visit(key, at, cell);
    });
  }
}
