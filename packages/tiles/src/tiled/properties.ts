import type { Properties, Property } from "../map/tile.ts";
import { type Fields, isRaw } from "./fields.ts";

export function readProperties(owner: Fields): Properties {
  return recordOf(listOf(owner));
}

/** The paths of the properties that refer to objects, such as `door`, `lock.key` or `stops[0]`. */
export function readLinks(owner: Fields): string[] {
  return listOf(owner).flatMap((property) => linksIn(property, property.text("name")));
}

function linksIn(property: Fields, path: string): string[] {
  switch (property.raw.type) {
    case "object":
      return [path];
    case "list":
      return property.children("value").flatMap((item, at) => linksIn(item, `${path}[${at}]`));
    case "class":
      // Only XML has these. JSON gives members no types, so a link there is just a number.
      return property
        .children("members")
        .flatMap((member) => linksIn(member, `${path}.${member.text("name")}`));
    default:
      return [];
  }
}

/** Tiled 1.9 alone calls a tile's or an object's type its class. */
export function readClass(owner: Fields): string {
  return owner.text("class", "") || owner.text("type", "");
}

function listOf(owner: Fields): Fields[] {
  const { properties, propertytypes } = owner.raw;
  if (!isRaw(properties)) return owner.children("properties");
  // Before Tiled 1.2, JSON had one object of values and another of their types.
  const types = isRaw(propertytypes) ? propertytypes : {};
  return Object.entries(properties).map(([name, value]) =>
    owner.with({ name, value, type: Object.hasOwn(types, name) ? types[name] : undefined }),
  );
}

function recordOf(list: readonly Fields[]): Properties {
  // Unlike assignment, this makes an ordinary field even of "__proto__".
  return Object.fromEntries(list.map((property) => [property.text("name"), read(property)]));
}

function read(property: Fields): Property {
  switch (property.text("type", "string")) {
    case "int":
    case "float":
    case "object":
      return property.number("value");
    case "bool":
      return property.flag("value", false);
    case "color":
      return property.color("value") ?? "";
    case "list":
      return property.children("value").map(read);
    case "class":
      // JSON gives a class's members as plain values, and XML as properties.
      return (property.child("value")?.raw as Properties) ?? recordOf(property.children("members"));
    default:
      return (property.raw.value as Property) ?? "";
  }
}
