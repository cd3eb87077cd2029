import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MAP_LIMITS } from "@cosmic/tiles";
import type { FoundImage, MapLoader } from "@cosmic/tiles/internal";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { imageMeta } from "image-meta";

/** The formats that browsers show, by their names in image-meta. */
const MEDIA_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["avif", "image/avif"],
  ["bmp", "image/bmp"],
  ["svg", "image/svg+xml"],
]);

/** Reads the files that a map names, and lists them so that no output replaces one. */
export class DiskLoader implements MapLoader {
  readonly texts: string[] = [];
  /** Media types by path. An image's path stands in for its URL until it is drawn. */
  readonly images = new Map<string, string>();
  #map: string | undefined;

  /** The map is asked for first. It is read beforehand, since it alone may be a pipe. */
  constructor(map: string) {
    this.#map = map;
  }

  text(path: string): string | undefined {
    const map = this.#map;
    this.#map = undefined;
    const file = map === undefined ? locate(path) : undefined;
    if (file === undefined) return map;
    this.texts.push(file);
    return legacyHookDecode(read(file));
  }

  image(path: string): FoundImage | undefined {
    const file = locate(path);
    if (file === undefined) return undefined;
    const { type = "", width, height } = measure(read(file));
    const mediaType = MEDIA_TYPES.get(type);
    if (!mediaType || !width || !height) {
      throw new Error(`${file} is not an image that browsers show, such as a PNG or a JPEG`);
    }
    this.images.set(file, mediaType);
    return { url: file, size: { width, height: Math.abs(height) } };
  }

  /** The project in the map's folder, or in the nearest folder above it that has any. */
  project(map: string): string | undefined {
    for (let folder = dirname(resolve(map)); ; folder = dirname(folder)) {
      const [project, other] = namesIn(folder).filter((name) => /\.tiled-project$/i.test(name));
      if (other) throw new Error(`${folder} has two projects, ${project} and ${other}: keep one`);
      if (project) return join(folder, project);
      if (folder === dirname(folder)) return undefined;
    }
  }

  /** A picture that the map holds within itself is a `data:` URL already. */
  dataUrlOf(url: string): string {
    const mediaType = this.images.get(url);
    return mediaType ? `data:${mediaType};base64,${read(url).toString("base64")}` : url;
  }
}

/** As in a game, a name may be in another letter case than its file's. */
function locate(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = dirname(path) === path ? undefined : locate(dirname(path));
  if (folder === undefined || !statSync(folder).isDirectory()) return undefined;
  const name = readdirSync(folder).find((it) => it.toLowerCase() === basename(path).toLowerCase());
  return name && join(folder, name);
}

/** A folder above the map may be closed to this user. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function read(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file`);
  if (stats.size > MAP_LIMITS.bytes) {
    throw new Error(`${path} is larger than the limit of ${MAP_LIMITS.bytes / 1e6} MB`);
  }
  return readFileSync(path);
}

function measure(bytes: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}
