import type { Point } from "@cosmic/core";
import { numbered } from "../map/names.ts";
import { packCell, type Tile } from "../map/tile.ts";
import { withUnhashed } from "../map/unhashed.ts";
import type { Fields } from "./fields.ts";
import { type MapLoader, openLinked, resolve } from "./files.ts";
import { readTileset, type Tileset, type TilesetContext } from "./tileset.ts";

/** A global id has flips in its top three bits, then one that only hexagonal maps use. */
const [FLIPS_SHIFT, ID_MASK] = [29, 0x0fff_ffff];

/** A tile as a global id names it. */
export interface FoundTile {
  readonly tile: Tile;
  readonly cell: number;
  readonly anchor: Point;
}

/** Looks up the global ids of one file, since a template numbers its tiles for itself. */
export type TileFinder = (globalId: number) => FoundTile | undefined;

/** A tile's number without its flips, as Tiled shows it. */
export function bareId(globalId: number): number {
  return globalId & ID_MASK;
}

/** All the tiles that a map and its templates use, with each tileset read once. */
export class TileTable {
  readonly tiles: Tile[] = [];
  readonly #loader: MapLoader;
  readonly #context: Omit<TilesetContext, "firstIndex">;
  readonly #byPath = new Map<string, Tileset>();
  readonly #sets: { name: string; source: string; tileset: Tileset }[] = [];

  constructor(loader: MapLoader, context: Omit<TilesetContext, "firstIndex">) {
    this.#loader = loader;
    this.#context = context;
  }

  /** Takes in the tilesets that a file lists. */
  finderFor(entries: readonly Fields[]): TileFinder {
    const ranges = entries
      .map((entry) => ({ first: entry.whole("firstgid", 1, 1), ...this.#open(entry) }))
      .sort((a, b) => a.first - b.first);
    return (globalId) => {
      const id = bareId(globalId);
      const range = ranges.findLast(({ first }) => first <= id);
      const tile = range?.tiles.get(id - range.first);
      if (!range || !tile) return undefined;
      const fault = range.faults.get(tile.id);
      if (fault) throw fault();
      return { tile, cell: packCell(tile.index, globalId >>> FLIPS_SHIFT), anchor: range.anchor };
    };
  }

  /** Saves know a tileset by its name, so those that share one also go by their images or files. */
  labelNamesakes(): void {
    const all = this.#sets;
    const namesakes = all.filter((set) => all.some((it) => it !== set && it.name === set.name));
    const labels = numbered(namesakes.map(({ name, source }) => `${name} (${source})`));
    namesakes.forEach(({ tileset }, at) => {
      const tilesetLabel = labels[at] as string;
      for (const tile of tileset.tiles.values()) withUnhashed(tile, { tilesetLabel });
    });
  }

  #open(entry: Fields): Tileset {
    if (!entry.has("source")) return this.#add(entry);
    const path = resolve(entry, entry.text("source"));
    const tileset =
      this.#byPath.get(path) ?? this.#add(openLinked(this.#loader, entry, "source", "tileset"));
    this.#byPath.set(path, tileset);
    return tileset;
  }

  #add(fields: Fields): Tileset {
    const tileset = readTileset(fields, { ...this.#context, firstIndex: this.tiles.length });
    for (const tile of tileset.tiles.values()) this.tiles.push(tile);
    const source = fields.text("image", fields.file).replace(/.*[/\\]/, "");
    this.#sets.push({ name: fields.text("name", ""), source, tileset });
    return tileset;
  }
}
