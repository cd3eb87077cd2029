import { clamp } from "@cosmic/core";
import { Fault } from "@cosmic/core/internal";
import * as v from "valibot";
import { type MapData, perMap } from "../map/map-data.ts";
import { editorCellAt, nameOfTile } from "../map/names.ts";
import { tileIndexOf } from "../map/tile.ts";
import { whole } from "./parse.ts";

// A row that is added at the top of a map, or a column at its left, gives every cell another
// number. Nothing in the file says so, but it shows in the objects, or else in the walls' corners,
// which have all moved alike.

/** A save notes this many objects, spread over the map's list. */
const MOST_LANDMARKS = 6;

export const landmarks = v.strictObject({
  /** The map's width and height, in cells. */
  size: v.strictTuple([whole, whole]),
  /** Each object's class, or each corner's tile, and its column and row. */
  objects: v.array(v.strictTuple([v.string(), whole, whole])),
});
type Landmarks = v.InferOutput<typeof landmarks>;

const objectsOf = perMap((map): Landmarks["objects"] =>
  map.objects.flatMap(({ type, center }) => {
    const { x, y } = editorCellAt(map, center);
    return type ? [[type, x + 0, y + 0]] : [];
  }),
);

/** The name of the tile at a cell of the first tile layer, if it differs from those above and to the left. */
function cornerAt({ layers, tiles, width, height }: MapData, x: number, y: number): string | false {
  const cells = layers.find((layer) => layer.type === "tiles")?.cells;
  if (!cells || x < 1 || y < 1 || x >= width || y >= height) return false;
  const cell = cells[y * width + x] as number;
  if (cell === cells[y * width + x - 1] || cell === cells[(y - 1) * width + x]) return false;
  const tile = tiles[tileIndexOf(cell)];
  return cell !== 0 && tile ? nameOfTile(tile) : "";
}

export function landmarksOf(map: MapData): Landmarks {
  const all = objectsOf(map);
  const gap = Math.ceil(all.length / MOST_LANDMARKS);
  return { size: [map.width, map.height], objects: all.filter((_, at) => at % gap === 0) };
}

/** For a map with too few objects: some corners of its walls and floors, spread over it. */
export const cornersOf = perMap((map): Landmarks | null => {
  if (objectsOf(map).length >= 2) return null;
  const { width, height } = map;
  const origin = editorCellAt(map, { x: 0, y: 0 });
  const gap = Math.ceil((width * height) / MOST_LANDMARKS);
  const objects: Landmarks["objects"] = [];
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const name = cornerAt(map, x, y);
    if (name === false) continue;
    objects.push([name, x + origin.x, y + origin.y]);
    at = gap * Math.floor(at / gap + 1) - 1;
  }
  return objects.length > 0 ? { size: [width, height], objects } : null;
});

/** @throws Fault if the map has been resized, and all of its objects have moved with its edges. */
export function checkLandmarks(map: MapData, saved: Landmarks): void {
  if (saved.objects.length < 2 || !isResized(map, saved)) return;
  const today = new Set(objectsOf(map).map(String));
  checkShift(map, saved, (...landmark) => today.has(String(landmark)));
}

/** @throws Fault if the map has been resized, and all of its corners have moved with its edges. */
export function checkCorners(map: MapData, saved: Landmarks): void {
  if (saved.objects.length < 1 || !isResized(map, saved)) return;
  const origin = editorCellAt(map, { x: 0, y: 0 });
  checkShift(map, saved, (name, x, y) => cornerAt(map, x - origin.x, y - origin.y) === name);
}

function isResized({ width, height }: MapData, { size }: Landmarks): boolean {
  return width !== size[0] || height !== size[1];
}

function checkShift(
  { name, width, height }: MapData,
  { size, objects }: Landmarks,
  isAt: (name: string, x: number, y: number) => boolean,
): void {
  const areMovedBy = (dx: number, dy: number): boolean =>
    objects.every(([type, x, y]) => isAt(type, x + dx, y + dy));
  if (areMovedBy(0, 0)) return;
  // A file may claim any old size, so the search is held to today's.
  const across = clamp(width - size[0], -width, width);
  const down = clamp(height - size[1], -height, height);
  for (let dy = Math.min(down, 0); dy <= Math.max(down, 0); dy++) {
    for (let dx = Math.min(across, 0); dx <= Math.max(across, 0); dx++) {
      if (!areMovedBy(dx, dy)) continue;
      const cure = "resize a map only at its right and its bottom";
      throw new Fault(`all of ${name} has moved by ${dx}, ${dy} cells; ${cure}`);
    }
  }
}
