import { MapError } from "../map/map-error.ts";
import type { Fields } from "./fields.ts";
import type { MapLoader } from "./files.ts";
import { parseFile } from "./parse.ts";

/** What a class is given to. */
export type Usage = "property" | "map" | "layer" | "tile" | "object";

/** The classes of a Tiled project. A map holds only the members that differ from their defaults. */
export class Project {
  readonly #classes = new Map<string, Fields[]>();

  /** With no project file, there are no classes. */
  constructor(loader: MapLoader, map: string) {
    const path = loader.project?.(map);
    if (path === undefined) return;
    const content = loader.text(path);
    if (content === undefined) throw new MapError(path, "the project is missing");
    for (const type of parseFile(path, content, "project").children("propertyTypes")) {
      if (type.choice("type", ["enum", "class"]) !== "class") continue;
      const { useAs = ["property", "map", "layer", "tile", "object"] } = type.raw;
      for (const usage of [useAs].flat()) {
        this.#classes.set(`${usage} ${type.text("name")}`, type.children("members"));
      }
    }
  }

  /** A class's members, each with its type and its default. */
  membersOf(name: string, usage: Usage): readonly Fields[] {
    return this.#classes.get(`${usage} ${name}`) ?? [];
  }
}
