import {
  type Body,
  bounded,
  Camera,
  type Census,
  type Kind,
  Level,
  Modal,
  type Space,
  type Step,
  type Validators,
  Vector,
} from "@cosmic/core";
import { describe } from "@cosmic/core/internal";
import { MapData, type SpawnTable, TileMap } from "@cosmic/tiles";
import * as v from "valibot";
import { placeNames } from "../scripts/walk.ts";
import type { Curtain } from "../transitions/curtain.ts";
import { Transition } from "../transitions/transition.ts";

/** A named place in a named map. */
export interface Destination {
  /** The map's key among the room's `maps`. */
  readonly to: string;
  /** The name of an object in that map. Travellers arrive at its middle. */
  readonly at: string;
}

const NO_MAP = /* @__PURE__ */ new MapData();

/**
 * A level that is one tile map, and is found again as it was left. One subclass serves for all of a
 * game's maps. List it, `TileMap`, {@link Passage} and `Door` in the game's `kinds`.
 * @example
 * class Place extends Room {
 *   maps() { return maps; }
 *   spawns() { return { Door, Chest }; }
 *   travellers() { return [Hero]; }
 * }
 * new Place().enter(step, { to: "village", at: "well" });
 */
export abstract class Room extends Level {
  /** What a save's fields must be. */
  static validators: Validators = { map: v.instance(MapData) };

  /** Its key among the `maps`. It is remembered under this name. */
  name = "";
  /** Its map. */
  map: MapData = NO_MAP;
  /** The name of the place where the travellers last arrived. */
  arrival = "";
  /** How many times it has been entered, counting this one. */
  entries = 0;

  /** Every map that a door may lead to, by name. List them in the game's `resources`. */
  abstract maps(): Readonly<Record<string, MapData>>;

  /** The kinds that a map's objects become. */
  abstract spawns(): SpawnTable;

  /** The kinds that go through doors. When one goes, all of them do. */
  abstract travellers(): readonly Kind<Body>[];

  /** Goes to a place at once, as a game's `start` does. Call it on a new room. */
  enter(step: Step, destination: Destination): void {
    this.map = this.mapOf(destination);
    this.name = destination.to;
    this.arrival = destination.at;
    step.enter<Room>(this);
  }

  /** Goes to a place through a fade or a wipe. It does nothing during another such passage. */
  travel(step: Step, destination: Destination & Curtain): void {
    const { to, at, effect = "fade", color = "#000" } = destination;
    this.mapOf(destination);
    if (!step.first(Passage)) step.add(new Passage(), { to, at, effect, color });
  }

  /** @internal Checks that there is such a place. */
  mapOf({ to, at }: Destination): MapData {
    const maps = this.maps();
    const map = Object.hasOwn(maps, to) && maps[to];
    if (!map) {
      const known = Object.keys(maps).join(", ");
      throw new RangeError(`expected a map among ${known}, found ${describe(to)}`);
    }
    placeIn(map, at);
    return map;
  }

  /** Its name. */
  override rememberAs(): string {
    return this.name;
  }

  /** The map's size, with edges. Override it for a room that wraps. */
  override space(): Space {
    return bounded(this.map.pixelWidth, this.map.pixelHeight);
  }

  /** Travellers, cameras and modals such as a cut-scene. Add to the list what else should stay. */
  override keeps(): readonly Kind[] {
    return [...this.travellers(), Camera, Modal];
  }

  /** Adds the map, and a flyer for each of its objects. */
  override start(step: Step): void {
    step.add(new TileMap(), { map: this.map }).spawn(step, this.spawns());
  }

  /** Puts the travellers at the place that was asked for, and cuts the cameras to them. */
  override onEntry(step: Step, { arrival }: this): void {
    this.arrival = arrival;
    this.entries++;
    const place = placeIn(this.map, arrival);
    for (const body of this.travellers().flatMap((kind) => step.every(kind))) body.teleport(place);
    for (const camera of step.every(Camera)) {
      const subjects = camera.subjects(step);
      if (subjects[0]?.id === camera.target) camera.follow(subjects[0]);
      else camera.frame(subjects);
    }
  }
}

/** The fade or the wipe between two rooms, which `room.travel` adds. */
export class Passage extends Transition implements Destination {
  /** The map that it leads to. */
  to = "";
  /** The place in that map. */
  at = "";

  /** Enters the room. */
  onCovered(step: Step): void {
    const room = step.first(Room);
    if (room) new (room.constructor as new () => Room)().enter(step, this);
  }
}

/**
 * The middle of a named object in the present room's map, for a script.
 * @example walk(Hero, spot("gate"))
 */
export function spot(name: string): (census: Census) => Vector {
  const find = (census: Census): Vector => placeIn(census.first(TileMap)?.map ?? NO_MAP, name);
  placeNames.set(find, name);
  return find;
}

function placeIn({ objects, name: file }: MapData, name: string): Vector {
  const [found, twin] = objects.filter((object) => name && object.name === name);
  if (twin) throw new RangeError(`${file} has several places called ${describe(name)}`);
  if (found) return new Vector(found.center.x, found.center.y);
  const known = objects.flatMap((object) => object.name || []).join(", ") || "none";
  throw new RangeError(`${file} has no place called ${describe(name)}; it has ${known}`);
}
