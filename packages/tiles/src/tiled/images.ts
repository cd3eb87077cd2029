import { type ImageFile, image } from "@cosmic/core";
import { quote } from "../map/map-error.ts";
import type { Fields } from "./fields.ts";
import { type FoundImage, inlineSize, type MapLoader, resolve } from "./files.ts";

/** A map's images, each made once however many tiles name it. */
export class Images {
  readonly #loader: MapLoader;
  readonly #known = new Map<string, ImageFile>();

  constructor(loader: MapLoader) {
    this.#loader = loader;
  }

  /** The image of a tileset, a tile or a layer. `implied` is its size by the tileset's grid. */
  of(owner: Fields, implied?: FoundImage["size"]): ImageFile | null {
    const source = owner.text("image", "");
    if (!source) return null;
    const isEmbedded = source.startsWith("data:image/");
    const path = isEmbedded ? source : resolve(owner, source);
    const colorKey = owner.color("transparentcolor")?.slice(0, 7);
    const key = `${colorKey} ${path}`;
    let file = this.#known.get(key);
    if (!file) {
      const found = isEmbedded ? { url: source } : this.#loader.image(path);
      if (!found) throw owner.error(`the image ${quote(path)} is missing`);
      // What the map says comes before a URL's header, since not every host inlines its images.
      const size = found.size ?? statedSize(owner) ?? implied ?? inlineSize(found.url);
      if (!size) {
        const remedy = "save it again in Tiled, or import the image with ?inline";
        throw owner.error(`it gives no size for ${quote(path)}; ${remedy}`);
      }
      const { width, height } = size;
      file = image(found.url, { width, height, pixelated: true, ...(colorKey && { colorKey }) });
      this.#known.set(key, file);
    }
    return file;
  }
}

function statedSize(owner: Fields): FoundImage["size"] {
  const [width, height] = [owner.number("imagewidth", 0), owner.number("imageheight", 0)];
  return width > 0 && height > 0 ? { width, height } : undefined;
}
