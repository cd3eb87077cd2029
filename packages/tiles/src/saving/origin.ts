import { Body, Burst, Camera, type Flyer, type Point, type Step, Vector } from "@cosmic/core";
import { type Codec, Fault, nameOfKind } from "@cosmic/core/internal";
import * as v from "valibot";
import { MapData } from "../map/map-data.ts";
import { MOVERS } from "../movement/surroundings.ts";
import type { Spawnable } from "../objects/spawn.ts";
import { checkCorners, cornersOf, landmarks } from "./landmarks.ts";
import { parse, whole } from "./parse.ts";

// The world starts at a map's top left corner. So when an infinite map grows up or to the left, all
// that was on it is somewhere else in the world, and a save's flyers must go there too.

const pair = v.strictTuple([v.number(), v.number()]);
const grid = v.strictObject({
  cell: pair,
  origin: v.exactOptional(v.strictTuple([whole, whole])),
  corners: v.exactOptional(landmarks),
});

/** The maps in play that have come straight from a save, and not by way of a remembered room. */
export const readFromFile: WeakSet<object> = new WeakSet();

/** Saves the size of a map's cells and its origin. The value is the origin that flyers still go by. */
export const gridCodec: Codec<Point | null, { readonly map: MapData }> = {
  write(pending, { map }) {
    const { x, y } = pending ?? map.origin;
    const cell = [map.tileWidth, map.tileHeight];
    const corners = cornersOf(map);
    return { cell, ...((x !== 0 || y !== 0) && { origin: [x, y] }), ...(corners && { corners }) };
  },

  read(data, owner) {
    const { map } = owner;
    readFromFile.add(owner);
    const saved = parse(grid, "a cell's size and an origin", data);
    const { cell, origin: [x, y] = [0, 0], corners } = saved;
    if (cell[0] !== map.tileWidth || cell[1] !== map.tileHeight) {
      const now = `${map.tileWidth} by ${map.tileHeight}`;
      throw new Fault(`the cells of ${map.name} were ${cell.join(" by ")}, and are now ${now}`);
    }
    if (corners) checkCorners(map, corners);
    return x === map.origin.x && y === map.origin.y ? null : { x, y };
  },

  hashed: (pending) => pending && [pending.x, pending.y],
};

/**
 * Moves a flyer, and the places that it remembers, as far as the map's origin has moved.
 * @param twin What the same object spawns today, which shows which of its fields are places.
 * @throws Fault if it has a point or a coordinate that may or may not be a place.
 */
export function moveWithOrigin(step: Step, flyer: Spawnable, by: Vector, twin?: Flyer): void {
  if (flyer instanceof Body || flyer instanceof Camera || flyer instanceof Burst) {
    flyer.position = step.space.wrap(by.plus(flyer.position));
  }
  if (flyer instanceof MOVERS) flyer.looseFoothold = null;
  if (flyer instanceof Camera) {
    const { x, y, width, height } = flyer.limits;
    flyer.limits = { x: width ? x + by.x : x, y: height ? y + by.y : y, width, height };
  }
  if (flyer.originMoved) {
    flyer.originMoved(by);
    return;
  }
  const kind = flyer.constructor as new () => Flyer;
  const done = flyer instanceof Camera ? new Camera() : flyer instanceof Burst ? new Burst() : {};
  const keys = Object.keys(flyer).filter((key) => !(key in done));
  const own = flyer instanceof Body ? keys.filter((key) => key !== "x" && key !== "y") : keys;
  const doubt = new PlaceMover(by).moveAll(flyer, own, twin, new kind());
  if (doubt === undefined) return;
  const name = nameOfKind(step, kind);
  throw new Fault(
    `the map's origin has moved, and ${name}.${doubt} may be a place; give ${name} an originMoved method`,
  );
}

/** The names of numbers that may be coordinates, such as `x`, `homeX`, `min_x` and `lastColumn`. */
const ACROSS = /(^|_)(x|left|right|col|column)$|[a-z](X|Column)$/;
const DOWN = /(^|_)(y|top|bottom|row)$|[a-z](Y|Row)$/;

/** Compares a flyer's fields with its twin's and its class's defaults, and moves those that are places. */
class PlaceMover {
  readonly #by: Vector;
  readonly #seen = new Set<object>();

  constructor(by: Vector) {
    this.#by = by;
  }

  /** Gives the first key that it cannot be sure of, if any. */
  moveAll(holder: object, keys: string[], twin: unknown, fresh: unknown): string | undefined {
    return keys.find((key) => !this.#move(holder, key, Object(twin)[key], Object(fresh)[key]));
  }

  #move(holder: object, key: string, today: unknown, fresh: unknown): boolean {
    const value: unknown = Reflect.get(holder, key);
    const { x, y } = this.#by;
    if (typeof value === "number") {
      const isPlace = [x, y].some((shift) => shift !== 0 && isNear(value + shift, today));
      if (isPlace && today !== fresh) return Reflect.set(holder, key, today);
      const mayBePlace = (x !== 0 && ACROSS.test(key)) || (y !== 0 && DOWN.test(key));
      return !mayBePlace || [today, fresh, 0].includes(value);
    }
    if (typeof value !== "object" || !value || value === today || value === fresh) return true;
    if (value instanceof MapData || ArrayBuffer.isView(value)) return true;
    if (isPoint(value)) {
      if (isAt(this.#by.plus(value), today)) {
        const moved = this.#by.plus(value);
        return Reflect.set(holder, key, value instanceof Vector ? moved : { ...value, ...moved });
      }
      return [today, fresh, new Vector()].some((unmoved) => isAt(value, unmoved));
    }
    if (this.#seen.has(value)) return true;
    this.#seen.add(value);
    const inner = value instanceof Map || value instanceof Set ? [...value.values()] : value;
    return this.moveAll(inner, Object.keys(inner), today, fresh) === undefined;
  }
}

function isPoint(value: unknown): value is Point {
  const { x, y } = Object(value);
  return typeof x === "number" && typeof y === "number";
}

function isAt(point: Point, other: unknown): boolean {
  return isPoint(other) && isNear(point.x, other.x) && isNear(point.y, other.y);
}

function isNear(value: number, other: unknown): boolean {
  return typeof other === "number" && Math.abs(value - other) < 1e-6;
}
