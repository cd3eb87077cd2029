import { Flyer, type Step } from "@cosmic/core";
import { Fault, kindNamed, kindNames, nameOfKind } from "@cosmic/core/internal";
import type { MapObject } from "../map/map-object.ts";
import { Links } from "../objects/links.ts";
import { type SpawnTable, spawnObjects } from "../objects/spawn.ts";
import type { TileMap } from "../play/tile-map.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { castOf, LEFT_ALONE, noteClasses, type Roster, UNKNOWN, withSpawned } from "./roster.ts";
import { editedSinceSave } from "./saved-changes.ts";

/** Spawns the objects that a map has gained since a roster was made, and gives the new roster. */
export function spawnNewObjects(
  step: Step,
  tiles: TileMap,
  roster: Roster,
  rehearsed: () => Rehearsal | undefined,
): Roster {
  const { map } = tiles;
  const cast = castOf(map);
  const idOf = (object: MapObject): number | undefined => roster.flyers[cast.get(object) ?? ""];
  const newKinds = kindNames(step).filter((name) => roster.kinds && !roster.kinds.includes(name));
  const unsettled = [...cast.keys()].filter((object) => {
    const id = idOf(object);
    return id === undefined || (id === LEFT_ALONE && newKinds.length > 0);
  });
  if (unsettled.length === 0) return roster;

  const rehearsal = rehearsed();
  const table = tableOf(step, tiles, roster, rehearsal);
  const objects = unsettled.filter((object) => {
    const kind = Object.hasOwn(table, object.type) && table[object.type];
    if (!kind) return false;
    // The rules may have left it alone on purpose, as they might a boss that has been beaten.
    if (idOf(object) === LEFT_ALONE) return newKinds.includes(nameOfKind(step, kind) ?? "");
    return !rehearsal?.table[object.type] || !!rehearsal.twinOf(cast.get(object) as string);
  });
  const spawned = spawnObjects(step, map, table, objects, (target) => {
    const id = idOf(target) ?? 0;
    if (id !== UNKNOWN) return id;
    throw new Fault(`this old save does not say which flyer object ${target.id} became`);
  });
  linkTo(spawned, step, tiles, idOf);
  noteClasses(
    tiles,
    [...spawned.keys()].map(({ type }) => type),
  );
  return withSpawned(step, roster, map, { table, spawned });
}

/** What today's code spawns for each class. Without a rehearsal, names are all there is to go by. */
function tableOf(step: Step, tiles: TileMap, roster: Roster, rehearsal?: Rehearsal): SpawnTable {
  const table = { ...rehearsal?.table };
  const cast = [...castOf(tiles.map)];
  const isLeftAlone = new Set(
    cast.filter(([, name]) => roster.flyers[name] === LEFT_ALONE).map(([{ type }]) => type),
  );
  for (const type of new Set(cast.map(([object]) => object.type))) {
    const isMeant = tiles.spawnedClasses.includes(type) || (!rehearsal && !isLeftAlone.has(type));
    const kind = isMeant && kindNamed(step, roster.aliases?.[type] ?? type);
    if (kind) table[type] ??= kind;
  }
  return table;
}

/** Gives the flyers that were already here their links to new ones, as a door's to its new key. */
function linkTo(
  spawned: ReadonlyMap<MapObject, Flyer>,
  step: Step,
  { map }: TileMap,
  idOf: (object: MapObject) => number | undefined,
): void {
  const byId = new Map(map.objects.map((object) => [object.id, object]));
  for (const object of byId.values()) {
    const flyer = step.find(Flyer, idOf(object) ?? 0);
    if (flyer) new Links(object, byId).setIds(flyer, (target) => target && spawned.get(target)?.id);
  }
}

/**
 * A roster for a format-1 save, which lists only the classes that have spawned. Every object of
 * those counts as spawned, since one that is new cannot be told from one that was taken.
 */
export function rosterOfOldSave(step: Step, tiles: TileMap, rehearsal?: Rehearsal): Roster {
  const isEdited = editedSinceSave.has(tiles);
  const flyers: Roster["flyers"] = {};
  for (const [{ type }, name] of castOf(tiles.map)) {
    const twin = isEdited ? undefined : rehearsal?.twinOf(name);
    const id = rehearsal && twin ? tiles.id + rehearsal.idAfterMap(name) : UNKNOWN;
    const flyer = step.find(Flyer, id);
    const isSame = !flyer || flyer.constructor === twin?.constructor;
    if (tiles.spawnedClasses.includes(type)) flyers[name] = isSame ? id : UNKNOWN;
    else if (!isEdited) flyers[name] = LEFT_ALONE;
  }
  return { flyers, kinds: kindNames(step) };
}
