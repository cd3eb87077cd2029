import type { Fields } from "./fields.ts";
import { type MapLoader, openLinked, resolve } from "./files.ts";
import { SHAPE_FIELDS } from "./outline.ts";

/** The templates of a map and its tilesets, each read once. */
export class Templates {
  readonly #loader: MapLoader;
  readonly #files = new Map<string, Fields>();

  constructor(loader: MapLoader) {
    this.#loader = loader;
  }

  /** The file of an object's template, if it has one. */
  of(instance: Fields): Fields | undefined {
    if (instance.has("tid")) {
      throw instance.error(
        "its template is in a template group, which only previews of Tiled 1.1 wrote: " +
          "place the object again from a .tx or .tj template",
      );
    }
    if (!instance.has("template")) return undefined;
    const path = resolve(instance, instance.text("template"));
    const file =
      this.#files.get(path) ?? openLinked(this.#loader, instance, "template", "template");
    if (!file.has("object")) throw file.error("the template has no object");
    this.#files.set(path, file);
    return file;
  }

  /** An object with what its template gives it. */
  applied(own: Fields): Fields {
    const template = this.of(own)?.child("object");
    if (!template) return own;
    const [inherited, changed] = [{ ...template.raw }, { ...own.raw }];
    if (SHAPE_FIELDS.some((key) => own.raw[key])) {
      for (const key of SHAPE_FIELDS) delete inherited[key];
    }
    // As in Tiled, a field that is there but empty changes nothing.
    const numbers = ["gid", "width", "height"].filter((key) => own.number(key, 0) === 0);
    const others = ["name", ...SHAPE_FIELDS].filter((key) => !own.raw[key]);
    for (const key of [...numbers, ...others]) delete changed[key];
    return own.with({ ...inherited, ...changed });
  }
}
