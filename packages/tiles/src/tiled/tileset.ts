import type { Point, Rectangle } from "@cosmic/core";
import { isRecord } from "@cosmic/core/internal";
import { MAP_LIMITS } from "../map/limits.ts";
import type { Tile } from "../map/tile.ts";
import { withUnhashed } from "../map/unhashed.ts";
import type { Fields } from "./fields.ts";
import type { Images } from "./images.ts";
import { polygonsOf, poseOf } from "./outline.ts";
import type { Project } from "./project.ts";
import { readClass, readProperties } from "./properties.ts";
import type { Templates } from "./templates.ts";

/** Where a tile object's origin is, as shares of its width and height. */
const ANCHORS = {
  unspecified: { x: 0, y: 1 },
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
};

export interface Tileset {
  /** By their ids, which in a collection of images may have gaps. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly anchor: Point;
  /** What is wrong with some tiles, by id. It stops only the maps that place them. */
  readonly faults: ReadonlyMap<number, () => Error>;
}

/** What reading a tileset needs from its map. */
export interface TilesetContext {
  readonly images: Images;
  readonly project: Project;
  readonly templates: Templates;
  readonly cell: { readonly width: number; readonly height: number };
  /** The index that its first tile is to have. */
  readonly firstIndex: number;
}

export function readTileset(tileset: Fields, context: TilesetContext): Tileset {
  const details = detailsOf(tileset);
  const pictures = sheetPictures(tileset, context);
  const isCollection = !tileset.text("image", "");
  if (isCollection) {
    const ids = [...details.keys()].sort((a, b) => a - b);
    checkTileCount(tileset, context.firstIndex + ids.length);
    for (const id of ids) pictures.set(id, ownPicture(details.get(id) as Fields, context.images));
  }
  const indices = new Map([...pictures.keys()].map((id, at) => [id, context.firstIndex + at]));
  const name = tileset.text("name", "");
  const keepsAspect = tileset.choice("fillmode", ["stretch", "preserve-aspect-fit"]) !== "stretch";
  const place = placer(tileset, context.cell, keepsAspect);
  const plain = tileset.with({});
  const tiles = new Map<number, Tile>();
  const faults = new Map<number, () => Error>();
  for (const [id, picture] of pictures) {
    const detail = details.get(id) ?? plain;
    const size = picture?.source ?? context.cell;
    const bounds = place(size);
    const properties = readProperties(detail, context.project, "tile");
    const shapes = shapesOf(
      detail,
      context.templates,
      bounds.width / size.width,
      bounds.height / size.height,
    );
    const oneWay = properties.oneWay === true;
    const { color, solid = oneWay || shapes.length > 0 || null } = properties;
    const frames = detail.children("animation").flatMap((frame) => {
      const shown = frame.number("tileid");
      const tile = indices.get(shown);
      if (tile !== undefined) return { tile, milliseconds: frame.whole("duration", 0) };
      // Tiled keeps such frames when a tileset's image is made smaller.
      faults.set(id, () =>
        frame.error(`the animation of tile ${id} shows the unknown tile ${shown}`),
      );
      return [];
    });
    const tile: Tile = {
      index: indices.get(id) as number,
      id,
      tileset: name,
      type: readClass(detail),
      properties,
      bounds,
      picture,
      color: typeof color === "string" && color ? color : null,
      frames,
      solid: solid === null ? null : solid === true,
      oneWay,
      shapes,
    };
    tiles.set(id, keepsAspect ? withUnhashed(tile, { keepsAspect }) : tile);
  }
  const alignments = Object.keys(ANCHORS) as (keyof typeof ANCHORS)[];
  return { tiles, faults, anchor: ANCHORS[tileset.choice("objectalignment", alignments)] };
}

function checkTileCount(tileset: Fields, count: number): void {
  if (count <= MAP_LIMITS.tiles) return;
  throw tileset.error(`too large: ${count} tiles is past the limit of ${MAP_LIMITS.tiles}`);
}

/** What the tileset says of particular tiles, by id. */
function detailsOf(tileset: Fields): Map<number, Fields> {
  const { tiles, tileproperties } = tileset.raw;
  if (!isRecord(tiles) && !isRecord(tileproperties)) {
    return new Map(tileset.children("tiles").map((tile) => [tile.whole("id", 0), tile]));
  }
  // Before Tiled 1.2, JSON had three objects with ids for keys.
  const part = (key: string, id: string) => tileset.child(key)?.child(id)?.raw;
  const ids = Object.keys({ ...(tiles as object), ...(tileproperties as object) });
  return new Map(
    ids.map((id) => {
      const properties = part("tileproperties", id);
      const propertytypes = part("tilepropertytypes", id);
      const tile = tileset.with({ ...part("tiles", id), id, properties, propertytypes });
      return [tile.whole("id", 0), tile];
    }),
  );
}

/** Cuts a tileset's one image into its grid, as Tiled does: by the image's size, not the count. */
function sheetPictures(tileset: Fields, context: TilesetContext): Map<number, Tile["picture"]> {
  const pictures = new Map<number, Tile["picture"]>();
  if (!tileset.text("image", "")) return pictures;
  const [width, height] = [tileset.whole("tilewidth", 1), tileset.whole("tileheight", 1)];
  const [margin, spacing] = [tileset.whole("margin", 0, 0), tileset.whole("spacing", 0, 0)];
  const [stated, count] = [tileset.number("columns", 0), tileset.number("tilecount", 0)];
  const span = (tiles: number, size: number): number =>
    2 * margin + tiles * (size + spacing) - spacing;
  const implied =
    stated > 0 && count > 0
      ? { width: span(stated, width), height: span(Math.ceil(count / stated), height) }
      : undefined;
  const image = context.images.of(tileset, implied);
  if (!image) return pictures;
  const fitting = (length: number, size: number): number =>
    Math.max(Math.floor((length - margin + spacing) / (size + spacing)), 0);
  const [columns, rows] = [fitting(image.width, width), fitting(image.height, height)];
  checkTileCount(tileset, context.firstIndex + columns * rows);
  for (let id = 0; id < columns * rows; id++) {
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    pictures.set(id, { image, source: { x, y, width, height } });
  }
  return pictures;
}

function ownPicture(tile: Fields, images: Images): Tile["picture"] {
  const image = images.of(tile);
  if (!image) return null;
  const [x, y] = [tile.number("x", 0), tile.number("y", 0)];
  const width = tile.whole("width", 0, 0) || image.width;
  return { image, source: { x, y, width, height: tile.whole("height", 0, 0) || image.height } };
}

type Size = TilesetContext["cell"];

/** Gives where a picture of some size is drawn, from the bottom left of its cell. */
function placer(tileset: Fields, cell: Size, keepsAspect: boolean): (size: Size) => Rectangle {
  const offset = tileset.child("tileoffset");
  const [x, y] = [offset?.number("x", 0) ?? 0, offset?.number("y", 0) ?? 0];
  const fitsGrid = tileset.choice("tilerendersize", ["tile", "grid"]) === "grid";
  return (size) => {
    const room = fitsGrid ? cell : size;
    const [across, down] = [room.width / size.width, room.height / size.height];
    const [scaleX, scaleY] = keepsAspect ? Array(2).fill(Math.min(across, down)) : [across, down];
    const [width, height] = [size.width * scaleX, size.height * scaleY];
    return {
      x: x * scaleX + (room.width - width) / 2,
      y: y * scaleY - (room.height + height) / 2,
      width,
      height,
    };
  };
}

function shapesOf(tile: Fields, templates: Templates, scaleX: number, scaleY: number): Point[][] {
  return (tile.child("objectgroup")?.children("objects") ?? [])
    .map((object) => templates.applied(object))
    .flatMap((object) => polygonsOf(object, poseOf(object)))
    .map((corners) => corners.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY })));
}
