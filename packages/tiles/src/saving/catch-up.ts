import { Flyer, Level, type Step, Vector } from "@cosmic/core";
import { Fault } from "@cosmic/core/internal";
import { ObstacleField } from "../collision/sources.ts";
import type { TileMap } from "../play/tile-map.ts";
import { withMovedObjects } from "./moved-objects.ts";
import { rosterOfOldSave, spawnNewObjects } from "./new-objects.ts";
import { moveWithOrigin, readFromFile } from "./origin.ts";
import { type Rehearsal, rehearseMap } from "./rehearsal.ts";

/** Brings a loaded map's flyers up to date with the map. It does nothing if that has not changed. */
export function catchUp(step: Step, tiles: TileMap): void {
  if (tiles.savedGrid) followOrigin(step, tiles);
  if (!tiles.objectRoster && tiles.spawnedClasses.length === 0) return;
  const rehearsed = (): Rehearsal | undefined => rehearseMap(step, tiles);
  const saved = tiles.objectRoster ?? rosterOfOldSave(step, tiles, rehearsed());
  const roster = withMovedObjects(step, tiles.map, saved);
  tiles.objectRoster = spawnNewObjects(step, tiles, roster, rehearsed);
}

function shiftOf({ map, savedGrid }: TileMap): Vector {
  return new Vector(map.origin.x, map.origin.y).minus(savedGrid ?? map.origin);
}

function followOrigin(step: Step, tiles: TileMap): void {
  const by = shiftOf(tiles);
  const maps = step.every(ObstacleField) as readonly TileMap[];
  if (maps.some((other) => shiftOf(other).minus(by).length > 0)) {
    throw new Fault(`the origin of ${tiles.map.name} has moved, and that of another map has not`);
  }
  const twins = new Map<number, Flyer | undefined>();
  for (const each of maps) {
    const rehearsal = rehearseMap(step, each);
    for (const [name, id] of Object.entries(each.objectRoster?.flyers ?? {})) {
      twins.set(id, rehearsal?.twinOf(name));
    }
  }
  // When a remembered room is entered, those that come along were never on its old map.
  const visitors = readFromFile.has(tiles) ? [] : (step.every(Level).at(-1)?.keeps?.() ?? []);
  for (const each of maps) each.savedGrid = null;
  for (const flyer of step.every(Flyer)) {
    if (visitors.some((kind) => flyer instanceof kind)) continue;
    moveWithOrigin(step, flyer, by, twins.get(flyer.id));
  }
}
