import { Body, BoxBody, type Flyer, type Step, type Validators, type Vector } from "@cosmic/core";
import { isRecord } from "@cosmic/core/internal";
import { isUpright } from "../collision/solidity.ts";
import type { MapData } from "../map/map-data.ts";
import { MapError, quote } from "../map/map-error.ts";
import type { MapObject } from "../map/map-object.ts";
import { Mover } from "../movement/mover.ts";
import { type Fail, Links } from "./links.ts";

/** A flyer that a map's object can become. */
export interface Spawnable extends Flyer {
  /** Called once all of the map's flyers are added, to take what properties cannot: a route, say. */
  spawned?(object: MapObject, step: Step): void;

  /**
   * Called on any flyer, when a save is loaded after an infinite map has grown up or to the left.
   * Add `by` to each place that it remembers. A body's own `x` and `y` have been moved already.
   */
  originMoved?(by: Vector): void;
}

/** Kinds of flyer by the classes of objects. `null` leaves a class's objects on the map. */
export type SpawnTable = Readonly<Record<string, (new () => Spawnable) | null>>;

/**
 * Adds nothing unless every object is in order.
 * @param earlierId The id of the flyer that an object which is not among these has become.
 */
export function spawnObjects(
  step: Step,
  map: MapData,
  kinds: SpawnTable,
  objects: readonly MapObject[] = map.objects,
  earlierId: (object: MapObject) => number = () => 0,
): Map<MapObject, Flyer> {
  const byId = new Map(map.objects.map((object) => [object.id, object]));
  const flyers = new Map<MapObject, Spawnable>();
  for (const object of objects.filter(({ type }) => type).sort((a, b) => a.id - b.id)) {
    const name = object.name ? ` ${quote(object.name)}` : "";
    const place = `${map.name}, object ${object.id}${name} at ${object.x}, ${object.y}`;
    if (!Object.hasOwn(kinds, object.type)) {
      const known = Object.keys(kinds).join(", ");
      throw new MapError(place, `expected a class among ${known}, found ${quote(object.type)}`);
    }
    const kind = kinds[object.type];
    if (!kind) continue;
    const flyer = new kind();
    if (flyer instanceof Body) position(flyer, object, step);
    assign(flyer, object, place, new Links(object, byId));
    if (isUpright(flyer)) turnUpright(flyer, object, place);
    flyers.set(object, flyer);
  }
  for (const flyer of flyers.values()) step.add(flyer);
  for (const [object, flyer] of flyers) {
    new Links(object, byId).setIds(flyer, (target) =>
      target ? (flyers.get(target)?.id ?? earlierId(target)) : 0,
    );
  }
  for (const [object, flyer] of flyers) flyer.spawned?.(object, step);
  return flyers;
}

function position(body: Body, object: MapObject, { space }: Step): void {
  const { center, width, height, angle } = object;
  if (body instanceof BoxBody) {
    body.width ||= width;
    body.height ||= height;
  }
  // A mover of its own size stands where the object does, and not half in the floor.
  const side = isOnItsSide(object) ? "width" : "height";
  const lift = body instanceof Mover && object[side] > 0 ? (body[side] - object[side]) / 2 : 0;
  body.position = space.wrap({ x: center.x, y: center.y - lift });
  if (!isUpright(body)) body.rotate(angle);
}

function isOnItsSide({ angle }: MapObject): boolean {
  return Math.abs(angle % 180) === 90;
}

/** Solid movement ignores a box's angle, so a turn has to be made with its sides. */
function turnUpright(box: BoxBody, object: MapObject, place: string): void {
  // Turning a line or a polygon moves its points, and says nothing of the box.
  if (object.points.length > 0) return;
  if (object.angle % 90 !== 0) {
    const expected = `${quote(object.type)} is an upright box: expected a rotation that is a multiple of 90`;
    throw new MapError(place, `${expected}, found ${object.angle}`);
  }
  if (isOnItsSide(object)) [box.width, box.height] = [box.height, box.width];
}

function assign(
  flyer: Flyer,
  { type, properties, tile, notes }: MapObject,
  place: string,
  links: Links,
): void {
  const wanted = withoutUnwanted(properties, flyer, notes?.defaults ?? new Set());
  for (const [name, given] of Object.entries(wanted as object)) {
    // A tile's properties are also for the cells that hold it, so a flyer need not want them.
    const isTiles = tile && Object.hasOwn(tile.properties, name);
    if (isTiles && !Object.hasOwn(flyer, name)) continue;
    const fail = (path: string, reason: string): never => {
      throw new MapError(place, `property ${quote(path)}: ${reason}`);
    };
    if (name === "id" || !Object.hasOwn(flyer, name))
      fail(name, `${quote(type)} has no such field`);
    const value = links.withPlaces(given, Reflect.get(flyer, name), name, fail);
    Reflect.set(flyer, name, fitted(flyer, name, value, name, fail));
  }
}

/** Leaves out the defaults of a class that have no field: the artist did not ask for those. */
function withoutUnwanted(
  given: unknown,
  field: unknown,
  defaults: ReadonlySet<string>,
  path = "",
): unknown {
  if (defaults.size === 0 || typeof field !== "object" || !field) return given;
  if (Array.isArray(given)) {
    const sample: unknown = Reflect.get(field, 0);
    return given.map((item, at) => withoutUnwanted(item, sample, defaults, `${path}[${at}]`));
  }
  if (!isRecord(given)) return given;
  const members = Object.entries(given).flatMap(([name, member]) => {
    const inner = path ? `${path}.${name}` : name;
    if (defaults.has(inner) && (inner === "id" || !Object.hasOwn(field, name))) return [];
    return [[name, withoutUnwanted(member, Reflect.get(field, name), defaults, inner)]];
  });
  return Object.fromEntries(members);
}

/** A value for a field, checked as a save would be: by its validator, or else by its default. */
function fitted(owner: object, name: string, given: unknown, path: string, fail: Fail): unknown {
  const current: unknown = Reflect.get(owner, name);
  const validator = validatorOf(owner.constructor, name);
  const value = validator && !isRecord(current) ? given : like(current, given, path, fail);
  const result = validator?.["~standard"].validate(value);
  if (result && "issues" in result && result.issues) fail(path, result.issues[0]?.message ?? "");
  return value;
}

function like(current: unknown, given: unknown, path: string, fail: Fail): unknown {
  if (sortOf(current) !== sortOf(given)) {
    return fail(path, `expected ${sortOf(current)}, found ${quote(given)}`);
  }
  if (Array.isArray(given)) {
    const sample = (current as unknown[])[0];
    return given.map((item, at) => like(sample ?? item, item, `${path}[${at}]`, fail));
  }
  if (!isRecord(given)) return given;
  // Tiled writes only the members that differ from their defaults, so the others stay.
  const whole = current as object;
  const copy = Object.assign(Object.create(Object.getPrototypeOf(whole)), whole);
  for (const [name, member] of Object.entries(given)) {
    if (!Object.hasOwn(whole, name)) fail(`${path}.${name}`, "there is no such field");
    copy[name] = fitted(whole, name, member, `${path}.${name}`, fail);
  }
  return copy;
}

function sortOf(value: unknown): string {
  if (typeof value === "number") return "a number";
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "true or false";
  return Array.isArray(value) ? "a list" : value ? "a class" : "nothing";
}

/** A subclass's `validators` add to those that it inherits. */
function validatorOf(kind: unknown, name: string): Validators[string] | undefined {
  if (typeof kind !== "function") return undefined;
  const { validators = {} } = kind as { validators?: Validators };
  return Object.hasOwn(validators, name)
    ? validators[name]
    : validatorOf(Object.getPrototypeOf(kind), name);
}
