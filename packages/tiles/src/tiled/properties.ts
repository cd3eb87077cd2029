import { isRecord } from "@cosmic/core/internal";
import { MAP_LIMITS } from "../map/limits.ts";
import type { PropertyNotes } from "../map/map-object.ts";
import type { Properties, Property } from "../map/tile.ts";
import type { Fields } from "./fields.ts";
import type { Project, Usage } from "./project.ts";

/** Far above real use. Classes that hold each other could otherwise multiply without end. */
const MOST_DEFAULTS = 10_000;

/** How Tiled writes a colour. */
const COLOR = /^#[\da-f]{8}$/;

/** A map's, a layer's or a tile's properties, over the defaults of its class. */
export function readProperties(owner: Fields, project: Project, usage: Usage): Properties {
  const type = usage === "tile" ? readClass(owner) : owner.text("class", "");
  const reader = new PropertyReader(project);
  return reader.read(project.membersOf(type, usage), propertiesOf(owner));
}

/** Tiled 1.9 alone calls a tile's or an object's type its class. */
export function readClass(owner: Fields): string {
  return owner.text("class", "") || owner.text("type", "");
}

export function propertiesOf(owner: Fields): Fields[] {
  const { properties, propertytypes } = owner.raw;
  if (!isRecord(properties)) return owner.children("properties");
  // Before Tiled 1.2, JSON had one object of values and another of their types.
  const types = isRecord(propertytypes) ? propertytypes : {};
  return Object.entries(properties).map(([name, value]) =>
    owner.with({ name, value, type: Object.hasOwn(types, name) ? types[name] : undefined }),
  );
}

/** Reads one owner's properties, and notes by their paths what spawning must know of them. */
export class PropertyReader implements PropertyNotes {
  readonly links: string[] = [];
  readonly defaults = new Set<string>();
  readonly untyped: string[] = [];
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Of two properties with one name, the later counts. */
  read(defaults: readonly Fields[], given: readonly Fields[], prefix = ""): Properties {
    const own = byName(given);
    const entries = [...new Map([...byName(defaults), ...own])].map(([name, property]) => {
      const path = prefix + name;
      if (!own.has(name) && this.defaults.add(path).size > MOST_DEFAULTS) {
        throw property.error(`its classes have more than ${MOST_DEFAULTS} members in all`);
      }
      return [name, this.#valueOf(property, path)];
    });
    // Unlike assignment, this makes an ordinary field even of "__proto__".
    return Object.fromEntries(entries);
  }

  #valueOf(property: Fields, path: string): Property {
    switch (property.text("type", "string")) {
      case "object":
        this.links.push(path);
        return property.number("value");
      case "int":
      case "float":
        return property.number("value");
      case "bool":
        return property.flag("value", false);
      case "color":
        return property.color("value") ?? "";
      case "list":
        return property.children("value").map((item, at) => this.#valueOf(item, `${path}[${at}]`));
      case "class":
        return this.#classOf(property, path);
      default:
        return (property.raw.value as Property) ?? "";
    }
  }

  #classOf(property: Fields, path: string): Properties {
    if (path.split(".").length > MAP_LIMITS.depth) throw property.error("a class holds itself");
    const { propertytype, propertyType = propertytype, base } = property.raw;
    const members = byName(this.#project.membersOf(String(propertyType), "property"));
    // A class that is a member of another may have defaults of its own there.
    const changed = Object.entries(isRecord(base) ? base : {}).flatMap(
      ([name, value]) => members.get(name)?.with({ ...members.get(name)?.raw, value }) ?? [],
    );
    const defaults = byName([...members.values(), ...changed]);
    const given = this.#membersOf(property, defaults, path).map((member) => {
      const base = defaults.get(member.text("name"))?.raw.value;
      return member.raw.type === "class" ? member.with({ ...member.raw, base }) : member;
    });
    return this.read([...defaults.values()], given, `${path}.`);
  }

  /** XML gives a class's members as properties. JSON gives only their values. */
  #membersOf(property: Fields, declared: ReadonlyMap<string, Fields>, path: string): Fields[] {
    const values = property.child("value");
    if (!values) return property.children("members");
    return Object.entries(values.raw).map(([name, value]) => {
      const known = declared.get(name)?.raw;
      const type = known?.type ?? likelyType(value);
      const isInDoubt = type === "color" || Number.isInteger(value);
      if (!known && isInDoubt) this.untyped.push(`${path}.${name}`);
      return values.with({ ...known, name, type, value });
    });
  }
}

function likelyType(value: unknown): string {
  if (Array.isArray(value)) return "list";
  if (isRecord(value)) return "class";
  return typeof value === "string" && COLOR.test(value) ? "color" : "string";
}

function byName(properties: readonly Fields[]): Map<string, Fields> {
  return new Map(properties.map((property) => [property.text("name"), property]));
}
