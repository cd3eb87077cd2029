import type { ImageFile, Point } from "@cosmic/core";
import { nameEntry } from "@cosmic/core/internal";
import { PLAIN_LAYER } from "./layer.ts";
import { checkCellCount } from "./limits.ts";
import { MapData } from "./map-data.ts";
import { MapError, quote } from "./map-error.ts";
import type { MapObject } from "./map-object.ts";
import { nameParts } from "./names.ts";
import { flipsOf, type Properties, packCell, type Tile } from "./tile.ts";
import { withUnhashed } from "./unhashed.ts";

/** What a character of an ASCII map stands for: a tile, an object, or an object on a tile. */
export interface LegendEntry {
  /** The tile's class, for rules to ask about. Defaults to the character. */
  readonly type?: string;
  /** Whether it blocks movers. */
  readonly solid?: boolean;
  /** Makes it a platform that blocks only what comes down on it. */
  readonly oneWay?: boolean;
  /** Makes it solid up to a height at its left and its right, from 0 to 1. `[0, 1]` rises. */
  readonly slope?: readonly [left: number, right: number];
  /** What fills it. A tile that blocks, and has no image, defaults to grey. */
  readonly color?: string;
  /** A picture or a sprite sheet to show, stretched to the cell. */
  readonly image?: ImageFile;
  /** Which of the sheet's frames. Defaults to 0. */
  readonly frame?: number;
  /** The class of an object to put in the cell. See {@link TileMap.spawn}. */
  readonly object?: string;
  /** Custom properties: the object's if there is one, or else the tile's. */
  readonly properties?: Properties;
}

/** How to read an ASCII map. */
export interface AsciiOptions {
  /** What saves call it. Give one to each map in a list, so that saves can follow it when it is edited. */
  readonly name?: string;
  /** The side of a cell, in the world's units. */
  readonly tileSize: number;
  /** What each character stands for. Spaces and full stops are empty unless they are listed. */
  readonly legend: Readonly<Record<string, LegendEntry>>;
}

const UNNAMED = "ASCII map";

/**
 * A map from rows of characters, with the layers "tiles" and "objects". Blank lines round it and
 * the indent that its rows share are dropped, and short rows end in empty cells.
 * @throws {@link MapError} at a character that the legend lacks.
 * @example
 * const room = asciiMap(`
 *   #..@..#
 *   #######
 * `, { tileSize: 16, legend: { "#": { solid: true }, "@": { object: "Hero" } } });
 */
export function asciiMap(drawing: string, options: AsciiOptions): MapData {
  const { name = UNNAMED, tileSize, legend } = options;
  if (!(tileSize > 0 && Number.isFinite(tileSize))) {
    throw new MapError(name, `expected a tileSize above 0, found ${quote(tileSize)}`);
  }
  const rows = rowsOf(drawing, name);
  const [width, height] = [rows.reduce((most, row) => Math.max(most, row.length), 0), rows.length];
  checkCellCount(name, width, height, 1);

  const tiles: Tile[] = [];
  const packed = new Map<string, number>();
  for (const [sign, entry] of Object.entries(legend)) {
    if ([...sign].length !== 1) {
      throw new MapError(name, `expected one character in the legend, found ${quote(sign)}`);
    }
    const { object, properties, ...ofTile } = entry;
    if (object !== undefined && Object.keys(ofTile).length === 0) continue;
    packed.set(sign, packCell(tiles.length));
    const tile = tileOf({ type: sign, ...(object ? ofTile : entry) }, tiles.length, tileSize);
    tiles.push(withUnhashed(tile, { sign }));
  }

  const cells = new Uint32Array(width * height);
  const objects: MapObject[] = [];
  rows.forEach((signs, row) => {
    signs.forEach((sign, column) => {
      const entry = legend[sign];
      if (!entry && sign !== " " && sign !== ".") {
        const place = `${name}, row ${row}, column ${column}`;
        throw new MapError(place, `${quote(sign)} is not in the legend`);
      }
      cells[row * width + column] = packed.get(sign) ?? 0;
      const corner = { x: column * tileSize, y: row * tileSize };
      if (!entry?.object) return;
      objects.push(withUnhashed(objectOf(entry, objects.length + 1, corner, tileSize), { sign }));
    });
  });
  const map = new MapData({
    name,
    width,
    height,
    tileWidth: tileSize,
    tileHeight: tileSize,
    tiles,
    layers: [
      { ...PLAIN_LAYER, type: "tiles", name: "tiles", cells },
      { ...PLAIN_LAYER, type: "objects", name: "objects", objects },
    ],
  });
  return nameEntry(nameParts(map), options.name ?? null);
}

function rowsOf(drawing: string, name: string): string[][] {
  const lines = drawing
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  if (rows.length === 0) throw new MapError(name, "it has no rows");
  const indents = rows.filter(Boolean).map((row) => row.search(/\S/));
  const indent = indents.reduce((least, each) => Math.min(least, each));
  return rows.map((row) => [...row.slice(indent)]);
}

function tileOf(entry: LegendEntry, index: number, size: number): Tile {
  const { type = "", oneWay = false, slope, image, frame = 0, properties = {} } = entry;
  const solid = entry.solid ?? (oneWay || !!slope);
  return {
    index,
    id: index,
    tileset: "legend",
    type,
    properties,
    bounds: { x: 0, y: -size, width: size, height: size },
    picture: image ? pictureOf(image, frame) : null,
    color: entry.color ?? (solid && !image ? "#888" : null),
    frames: [],
    solid,
    oneWay,
    shapes: slope ? [ramp(slope, size)] : [],
  };
}

function pictureOf(image: ImageFile, frame: number): Tile["picture"] {
  const { width, height, columns = 1 } = image;
  const [x, y] = [(frame % columns) * width, Math.floor(frame / columns) * height];
  return { image, source: { x, y, width, height } };
}

function ramp([left, right]: readonly [number, number], size: number): Point[] {
  return [
    { x: 0, y: size * (1 - left) },
    { x: size, y: size * (1 - right) },
    { x: size, y: size },
    { x: 0, y: size },
  ];
}

function objectOf(entry: LegendEntry, id: number, { x, y }: Point, size: number): MapObject {
  return {
    id,
    name: "",
    type: entry.object ?? "",
    layer: "objects",
    shape: "rectangle",
    x,
    y,
    width: size,
    height: size,
    angle: 0,
    center: { x: x + size / 2, y: y + size / 2 },
    points: [],
    visible: true,
    opacity: 1,
    tile: null,
    flips: flipsOf(0),
    text: null,
    shapes: [],
    oneWay: false,
    properties: entry.properties ?? {},
    links: [],
  };
}
