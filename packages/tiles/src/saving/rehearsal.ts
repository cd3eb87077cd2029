import { Flyer, type Step } from "@cosmic/core";
import { rehearse } from "@cosmic/core/internal";
import { ObstacleField } from "../collision/sources.ts";
import type { SpawnTable } from "../objects/spawn.ts";
import type { TileMap } from "../play/tile-map.ts";

/** All that each map in play has been told to spawn. It is read only in rehearsals, so is not saved. */
const tables = new WeakMap<object, SpawnTable>();

export function noteTable(tiles: TileMap, table: SpawnTable): void {
  const earlier = Object.entries(tables.get(tiles) ?? {}).filter(([, kind]) => kind);
  tables.set(tiles, { ...table, ...Object.fromEntries(earlier) });
}

/** What today's code does with a map, when its level starts. */
export interface Rehearsal {
  readonly table: SpawnTable;
  /** The flyer that an object becomes, unless the level removes it at once. */
  twinOf(name: string): Flyer | undefined;
  /** How many ids after the map's own that flyer's id comes. */
  idAfterMap(name: string): number;
}

/** Gives `undefined` if the level's `start` does not spawn this map. */
export function rehearseMap(step: Step, { map }: TileMap): Rehearsal | undefined {
  return rehearse(step, (scratch) => {
    const maps = scratch.every(ObstacleField) as readonly TileMap[];
    const again = maps.find((tiles) => tiles.map === map && tables.has(tiles));
    if (!again) return undefined;
    const idOf = (name: string): number => again.objectRoster?.flyers[name] ?? 0;
    return {
      table: tables.get(again) ?? {},
      twinOf: (name) => scratch.find(Flyer, idOf(name)),
      idAfterMap: (name) => idOf(name) - again.id,
    };
  });
}
