import { Body, Flyer, type Point, type Step } from "@cosmic/core";
import type { MapData } from "../map/map-data.ts";
import { editorCellAt } from "../map/names.ts";
import { castOf, type Roster } from "./roster.ts";

/** An object that is known only by its class and its cell. */
interface Placed extends Point {
  readonly name: string;
  readonly type: string;
}

function placedOf(name: string): Placed[] {
  const [, type, x, y] = /^(.*) (-?\d+),(-?\d+)$/s.exec(name) ?? [];
  return type === undefined ? [] : [{ name, type, x: Number(x), y: Number(y) }];
}

/**
 * An object of an ASCII map has no id, so one that an update moves looks like a new one. It would
 * spawn a second hero. So where an object has gone and one of its class has come, they are the
 * same if its flyer is still here, or if it is the only one of its class. A body that has not
 * left the old cell goes to the new one.
 */
export function withMovedObjects(step: Step, map: MapData, roster: Roster): Roster {
  const cast = [...castOf(map)];
  const flyers = { ...roster.flyers };
  const come = new Set(
    cast
      .filter(([, name]) => !Object.hasOwn(flyers, name))
      .map(([{ type, center }, name]) => ({ name, type, ...editorCellAt(map, center) })),
  );
  if (come.size === 0) return roster;
  const today = new Set(cast.map(([, name]) => name));
  const saved = Object.keys(flyers).flatMap(placedOf);
  const counts = new Map<string, number>();
  for (const { type } of [...saved, ...come]) counts.set(type, (counts.get(type) ?? 0) + 1);

  for (const gone of saved.filter(({ name }) => !today.has(name))) {
    const id = flyers[gone.name] as number;
    const flyer = step.find(Flyer, id);
    const moved = nearestLike(gone, come);
    // An object stays in its cell and changes its name when Tiled gives an old map ids.
    if (!moved || !(flyer || counts.get(gone.type) === 2 || isSameCell(gone, moved))) continue;
    come.delete(moved);
    delete flyers[gone.name];
    flyers[moved.name] = id;
    if (flyer instanceof Body && isSameCell(editorCellAt(map, flyer), gone)) {
      flyer.x += (moved.x - gone.x) * map.tileWidth;
      flyer.y += (moved.y - gone.y) * map.tileHeight;
    }
  }
  return { ...roster, flyers };
}

function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function nearestLike(gone: Placed, others: Iterable<Placed>): Placed | undefined {
  const distanceTo = ({ x, y }: Point): number => Math.abs(x - gone.x) + Math.abs(y - gone.y);
  let best: Placed | undefined;
  for (const other of others) {
    if (other.type === gone.type && (!best || distanceTo(other) < distanceTo(best))) best = other;
  }
  return best;
}
