import type { Flyer, Step } from "@cosmic/core";
import { type Codec, kindNames, nameOfKind } from "@cosmic/core/internal";
import * as v from "valibot";
import { type MapData, perMap } from "../map/map-data.ts";
import type { MapObject } from "../map/map-object.ts";
import { namesOfObjects } from "../map/names.ts";
import type { SpawnTable } from "../objects/spawn.ts";
import { checkLandmarks, landmarks, landmarksOf } from "./landmarks.ts";
import { parse, whole } from "./parse.ts";

/** In place of a flyer's id: the object's class was `null` in the table. */
export const LEFT_ALONE = 0;

/** In place of a flyer's id: the object did spawn, but a format-1 save does not say as what. */
export const UNKNOWN = -1;

const roster = v.strictObject({
  // The id of the flyer that each object became, by the object's name. It stays when the flyer goes.
  flyers: v.record(v.string(), whole),
  // The name in the game's `kinds` of each class that has another name in the map.
  aliases: v.exactOptional(v.record(v.string(), v.string())),
  // All of the game's kinds, if any object was left alone. A later kind may be meant for it.
  kinds: v.exactOptional(v.array(v.string())),
  landmarks: v.exactOptional(landmarks),
});

/** What has become of a map's objects, so that those which an update adds can be told apart. */
export type Roster = v.InferOutput<typeof roster>;

export const rosterCodec: Codec<Roster | null, { readonly map: MapData }> = {
  write: (value, { map }) => value && { ...value, landmarks: landmarksOf(map) },

  read(data, { map }) {
    if (data === null) return null;
    const { landmarks: saved, ...rest } = parse(roster, "spawned objects", data);
    if (saved) checkLandmarks(map, saved);
    return rest;
  },

  // No rule reads it.
  hashed: () => null,
};

/** The objects that have a class, with their names. */
export const castOf = perMap(
  (map) => new Map([...namesOfObjects(map)].filter(([{ type }]) => type)),
);

/** A roster with some more objects spawned by a table, and any others of its classes left alone. */
export function withSpawned(
  step: Step,
  before: Roster | null,
  map: MapData,
  { table, spawned }: { table: SpawnTable; spawned: ReadonlyMap<MapObject, Flyer> },
): Roster {
  const flyers = { ...before?.flyers };
  for (const [object, name] of castOf(map)) {
    if (!Object.hasOwn(table, object.type)) continue;
    flyers[name] = spawned.get(object)?.id ?? flyers[name] ?? LEFT_ALONE;
  }
  const aliases = { ...before?.aliases };
  for (const [type, kind] of Object.entries(table)) {
    const name = kind && nameOfKind(step, kind);
    if (name && name !== type) aliases[type] = name;
  }
  const kinds = [...new Set([...(before?.kinds ?? []), ...kindNames(step)])];
  return {
    flyers,
    ...(Object.keys(aliases).length > 0 && { aliases }),
    ...(Object.values(flyers).includes(LEFT_ALONE) && { kinds }),
  };
}

/** Notes classes whose objects have become flyers, so that the map no longer draws them. */
export function noteClasses(tiles: { spawnedClasses: readonly string[] }, types: string[]): void {
  tiles.spawnedClasses = Object.freeze([...new Set([...tiles.spawnedClasses, ...types])]);
}
