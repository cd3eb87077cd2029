import type { ImageFile } from "../sprites.ts";
import { element } from "./xml.ts";

/** Writes each image once, however many sprites show it, since a `data:` URL is a whole file. */
export class Sheets {
  readonly #ids = new Map<ImageFile, string>();
  readonly #definitions = new Map<string, string>();

  /** The element that defines every image used so far, if there are any. */
  get markup(): string {
    const definitions = [...this.#definitions.values()].join("\n");
    return definitions && element("defs", {}, definitions);
  }

  /** An element that shows the whole of an image. */
  use(image: ImageFile): string {
    return element("use", { href: `#${this.#ids.get(image) ?? this.#define(image)}` });
  }

  #define(image: ImageFile): string {
    const { url, width, height, columns = 1, rows = 1, pixelated } = image;
    const attributes = {
      href: url,
      width: width * columns,
      height: height * rows,
      preserveAspectRatio: "none",
      "image-rendering": pixelated ? "optimizeSpeed" : undefined,
    };
    const id = idOf(JSON.stringify(attributes));
    this.#ids.set(image, id);
    this.#definitions.set(id, element("image", { id, ...attributes }));
    return id;
  }
}

/** An id made from what it names does no harm when two pictures on one page both have it. */
function idOf(content: string): string {
  let hash = 0;
  for (let at = 0; at < content.length; at++) {
    hash = Math.imul(hash ^ content.charCodeAt(at), 16_777_619);
  }
  return `image-${(hash >>> 0).toString(36)}`;
}
