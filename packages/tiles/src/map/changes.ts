import type { Validators } from "@cosmic/core";
import type { TileLayer } from "./layer.ts";
import type { MapData } from "./map-data.ts";

/** Cells along each side of a chunk, the unit in which a layer is changed and drawn. */
export const CHUNK = 16;

/** Packed cells, by their place within a chunk. */
export type ChunkChanges = { readonly [cell: number]: number };

/**
 * The cells that differ from the map, by chunk. Both levels are replaced and never altered, so
 * clones share them, a write copies little, and a chunk's identity says when to draw it again.
 */
export type Changes = { readonly [chunk: number]: ChunkChanges };

export const NO_CHANGES: Changes = /* @__PURE__ */ Object.freeze({});

/** A map as it now stands. */
export interface MapState {
  readonly map: MapData;
  readonly changes: Changes;
}

/** `layer` is an index into the map's layers, here and below. */
export function chunkKey(map: MapData, layer: number, column: number, row: number): number {
  const across = ((map.width - 1) >> 4) + 1;
  return ((row >> 4) * across + (column >> 4)) * map.layers.length + layer;
}

function cellKey(column: number, row: number): number {
  return (row & 15) * CHUNK + (column & 15);
}

function originalCell(map: MapData, layer: number, column: number, row: number): number {
  return (map.layers[layer] as TileLayer).cells[row * map.width + column] as number;
}

/** The packed cell at a column and row, which must be on the map. */
export function readCell(state: MapState, layer: number, column: number, row: number): number {
  const { map, changes } = state;
  if (changes === NO_CHANGES) return originalCell(map, layer, column, row);
  const changed = changes[chunkKey(map, layer, column, row)]?.[cellKey(column, row)];
  return changed ?? originalCell(map, layer, column, row);
}

/** The changes after one more. A cell that is put back as it was leaves no trace. */
export function withCell(
  { map, changes }: MapState,
  { layer, column, row }: { layer: number; column: number; row: number },
  cell: number,
): Changes {
  const key = chunkKey(map, layer, column, row);
  const chunk = { ...changes[key], [cellKey(column, row)]: cell };
  if (cell === originalCell(map, layer, column, row)) delete chunk[cellKey(column, row)];
  const next = { ...changes, [key]: Object.freeze(chunk) };
  if (Object.keys(chunk).length === 0) delete next[key];
  return Object.freeze(next);
}

/** A Standard Schema from a test, since this package has no validation library. */
export function validator(
  expected: string,
  accepts: (value: unknown) => boolean,
): Validators[string] {
  const validate = (value: unknown) =>
    accepts(value) ? { value } : { issues: [{ message: `expected ${expected}` }] };
  return { "~standard": { version: 1, vendor: "cosmic", validate } };
}

function isTableOf(value: unknown, accepts: (entry: unknown) => boolean): boolean {
  if (typeof value !== "object" || !value || Array.isArray(value)) return false;
  return Object.entries(value).every(([key, entry]) => /^\d+$/.test(key) && accepts(entry));
}

export function areChanges(value: unknown): boolean {
  const isCell = (cell: unknown): boolean => Number.isInteger(cell) && (cell as number) >= 0;
  return isTableOf(value, (chunk) => isTableOf(chunk, isCell));
}
