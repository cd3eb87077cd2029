import { Fault } from "@cosmic/core/internal";
import * as v from "valibot";
import { type MapData, perMap } from "../map/map-data.ts";
import { editorCellAt } from "../map/names.ts";
import { whole } from "./parse.ts";

// A row that is added at the top of a map, or a column at its left, gives every cell another
// number. Nothing in the file says so, but it shows in the objects, which have all moved alike.

/** A save notes this many objects, spread over the map's list. */
const MOST_LANDMARKS = 6;

export const landmarks = v.strictObject({
  /** The map's width and height, in cells. */
  size: v.strictTuple([whole, whole]),
  /** Each object's class, column and row. */
  objects: v.array(v.strictTuple([v.string(), whole, whole])),
});
type Landmarks = v.InferOutput<typeof landmarks>;

const objectsOf = perMap((map): Landmarks["objects"] =>
  map.objects.flatMap(({ type, center }) => {
    const { x, y } = editorCellAt(map, center);
    return type ? [[type, x + 0, y + 0]] : [];
  }),
);

export function landmarksOf(map: MapData): Landmarks {
  const all = objectsOf(map);
  const gap = Math.ceil(all.length / MOST_LANDMARKS);
  return { size: [map.width, map.height], objects: all.filter((_, at) => at % gap === 0) };
}

/** @throws Fault if the map has been resized, and all of its landmarks have moved with its edges. */
export function checkLandmarks(map: MapData, { size, objects }: Landmarks): void {
  const [across, down] = [map.width - size[0], map.height - size[1]];
  const [first, second] = objects;
  if (!first || !second || (across === 0 && down === 0)) return;
  const today = new Set(objectsOf(map).map(String));
  const areMovedBy = (dx: number, dy: number): boolean =>
    objects.every(([type, x, y]) => today.has(String([type, x + dx, y + dy])));
  if (areMovedBy(0, 0)) return;
  const isWithin = (shift: number, growth: number): boolean => shift * (growth - shift) >= 0;
  for (const [, x, y] of objectsOf(map)) {
    const [dx, dy] = [x - first[1], y - first[2]];
    if (!isWithin(dx, across) || !isWithin(dy, down) || !areMovedBy(dx, dy)) continue;
    const cure = "resize a map only at its right and its bottom";
    throw new Fault(`all of ${map.name} has moved by ${dx}, ${dy} cells; ${cure}`);
  }
}
