import { Vector } from "@cosmic/core";
import { quote } from "../map/map-error.ts";
import type { MapObject } from "../map/map-object.ts";

/** Refuses the property at a path. */
export type Fail = (path: string, reason: string) => never;

/** What a field for a colour is likely to start as. */
const COLOR =
  /^(#|(rgb|hsl)a?\(|(white|black|gr[ae]y|red|green|blue|yellow|orange|gold|transparent)$)/i;

/** What a field for a flyer's id is likely to start as. */
const NO_FLYER: unknown[] = [0, -1, null];

/** Follows one object's links to others, however deep in its classes and lists they are. */
export class Links {
  readonly #object: MapObject;
  readonly #objects: ReadonlyMap<number, MapObject>;

  constructor(object: MapObject, objects: ReadonlyMap<number, MapObject>) {
    this.#object = object;
    this.#objects = objects;
  }

  /** A property with its links checked, and with a place for each whose field is a `Vector`. */
  withPlaces(given: unknown, field: unknown, path: string, fail: Fail): unknown {
    if (this.#leadsToLink(given, path)) {
      const parts = Object.entries(given).map(([key, part]) => {
        // A list's first item shows what all are to be.
        const inner = Reflect.get(Object(field), Array.isArray(given) ? 0 : key);
        return [key, this.withPlaces(part, inner, pathTo(given, key, path), fail)] as const;
      });
      return Array.isArray(given) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
    }
    const isUntyped = this.#untyped.includes(path);
    if (isUntyped && !(field instanceof Vector)) return this.#asPlain(given, field, path, fail);
    if (!isUntyped && !this.#object.links.includes(path)) return given;
    const target = this.#objects.get(given as number);
    if (given !== 0 && !target) fail(path, `there is no object ${quote(given)}`);
    if (!(field instanceof Vector)) return given;
    return target ? new Vector(target.center.x, target.center.y) : field;
  }

  /** Puts flyers' ids in place of Tiled's, in a flyer's fields. With no id, a field stays. */
  setIds(flyer: object, idOf: (target: MapObject | undefined) => number | undefined): void {
    const visit = (holder: object, key: string, given: unknown, path: string): void => {
      const field: unknown = Reflect.get(holder, key);
      if (typeof field === "number" && this.#object.links.includes(path)) {
        Reflect.set(holder, key, idOf(this.#objects.get(given as number)) ?? field);
      } else if (this.#leadsToLink(given, path)) {
        for (const [inner, part] of Object.entries(given)) {
          visit(Object(field), inner, part, pathTo(given, inner, path));
        }
      }
    };
    for (const [name, given] of Object.entries(this.#object.properties)) {
      visit(flyer, name, given, name);
    }
  }

  /** JSON gives a class's members no types, so the field must show that one is what it seems. */
  #asPlain(given: unknown, field: unknown, path: string, fail: Fail): unknown {
    const mayBeLink = NO_FLYER.includes(field) && given !== 0 && this.#objects.has(given as number);
    const mayBeText = typeof given === "string" && typeof field === "string" && !COLOR.test(field);
    if (!mayBeLink && !mayBeText) return given;
    const doubt = mayBeLink ? `${given} is a number or a link` : "it is a colour or text";
    const remedy = "add the .tiled-project file to the map's files, or save the map as TMX";
    return fail(path, `JSON does not say whether ${doubt}: ${remedy}`);
  }

  get #untyped(): readonly string[] {
    return this.#object.notes?.untyped ?? [];
  }

  #leadsToLink(given: unknown, path: string): given is object {
    if (typeof given !== "object" || !given) return false;
    const start = path + (Array.isArray(given) ? "[" : ".");
    return [...this.#object.links, ...this.#untyped].some((link) => link.startsWith(start));
  }
}

function pathTo(holder: object, key: string, path: string): string {
  return Array.isArray(holder) ? `${path}[${key}]` : `${path}.${key}`;
}
