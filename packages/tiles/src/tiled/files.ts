import { MapError, quote } from "../map/map-error.ts";
import { fromBase64 } from "./base64.ts";
import type { Fields } from "./fields.ts";
import { parseFile } from "./parse.ts";

/** Files by path, as `import.meta.glob` gives them: the text of each, or an image's URL. */
export type MapFiles = Readonly<Record<string, string>>;

/** An image's URL and, if it is known, its real size, which overrules what the map says. */
export interface FoundImage {
  /** Where hosts load it from. */
  readonly url: string;
  /** The image's size, in pixels. */
  readonly size?: { readonly width: number; readonly height: number };
}

/** Fetches files on demand, for tools. Each method gives `undefined` for a file that is missing. */
export interface MapLoader {
  /** The text of a map, a tileset or a template. */
  text(path: string): string | undefined;
  /** An image. */
  image(path: string): FoundImage | undefined;
  /** The path of the `.tiled-project` that a map belongs to, which `text` is then asked for. */
  project?(map: string): string | undefined;
}

/** Makes every way of writing a path the same: `./a\b/../c` is `a/c`. */
export function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return (/^[\\/]/.test(path) ? "/" : "") + parts.join("/");
}

/** Where a path that one file gives for another leads. */
export function resolve(from: Fields, path: string): string {
  return normalize(/^([a-z]:)?[\\/]/i.test(path) ? path : `${from.file}/../${path}`);
}

export function loaderOf(files: MapFiles): MapLoader {
  const entries = Object.entries(files).map(([path, value]) => [normalize(path), value] as const);
  // Maps made on Windows and macOS may spell a name in another case than the file has.
  const byPath = new Map([
    ...entries.map(([path, value]) => [path.toLowerCase(), value] as const),
    ...entries,
  ]);
  const text = (path: string): string | undefined => {
    const value: unknown = byPath.get(path) ?? byPath.get(path.toLowerCase());
    if (value === undefined || typeof value === "string") return value;
    throw new TypeError(`${path}: expected text; glob it with import: "default" and eager: true`);
  };
  return {
    text,
    image(path) {
      const url = text(path);
      return url === undefined ? undefined : { url };
    },
    project: (map) =>
      projectOf(
        map,
        entries.map(([path]) => path),
      ),
  };
}

/** The project that is nearest above a map or, with none above it, the only one. */
function projectOf(map: string, paths: readonly string[]): string | undefined {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
  const all = [...new Set(paths.filter((path) => /\.tiled-project$/i.test(path)))];
  const above = all
    .filter((path) => map.startsWith(folderOf(path)))
    .sort((a, b) => folderOf(b).length - folderOf(a).length);
  const nearest = above.filter((path) => folderOf(path) === folderOf(above[0] as string));
  const [project, other] = nearest.length > 0 ? nearest : all;
  if (!other) return project;
  throw new MapError(map, `expected one project, found ${quote(project)} and ${quote(other)}`);
}

/** Parses the tileset or template that a field names. */
export function openLinked(loader: MapLoader, from: Fields, key: string, type: string): Fields {
  const path = resolve(from, from.text(key));
  const content = loader.text(path);
  if (content === undefined) throw from.error(`the ${type} ${quote(path)} is missing`);
  return parseFile(path, content, type);
}

/** The size in the header of a PNG that is held in a `data:` URL. */
export function inlineSize(url: string): FoundImage["size"] {
  const header = /^data:[^,]*;base64,(iVBORw0KGg[\w+/]{22})/.exec(url)?.[1];
  if (!header) return undefined;
  const view = new DataView(fromBase64(header).buffer);
  return { width: view.getUint32(16), height: view.getUint32(20) };
}
