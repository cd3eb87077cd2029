import type { Point, Pose } from "@cosmic/core";
import type { LayerBase } from "../map/layer.ts";
import type { MapObject, ObjectText } from "../map/map-object.ts";
import { flipsOf, type Properties, type Tile } from "../map/tile.ts";
import type { Fields } from "./fields.ts";
import { type MapLoader, openLinked, resolve } from "./files.ts";
import {
  cornersOf,
  placed,
  polygonsOf,
  poseOf,
  rounded,
  SHAPE_FIELDS,
  shapeOf,
} from "./outline.ts";
import { readClass, readLinks, readProperties } from "./properties.ts";
import { bareId, type FoundTile, type TileFinder, type TileTable } from "./tile-table.ts";

interface Template {
  readonly object: Fields;
  readonly findTile: TileFinder;
}

/** Reads a map's objects, with what their templates and tiles give them. */
export class ObjectReader {
  readonly #loader: MapLoader;
  readonly #table: TileTable;
  readonly #findTile: TileFinder;
  readonly #templates = new Map<string, Template>();

  constructor(loader: MapLoader, table: TileTable, findTile: TileFinder) {
    this.#loader = loader;
    this.#table = table;
    this.#findTile = findTile;
  }

  read(own: Fields, layer: LayerBase): MapObject {
    const template = own.has("template") ? this.#templateOf(own) : undefined;
    const sources = template ? [template.object, own] : [own];
    const object = template ? merged(template.object, own) : own;
    const found = tileOf(object, template && !own.has("gid") ? template.findTile : this.#findTile);
    const tile = found?.tile ?? null;
    const width = object.number("width", 0) || (tile?.picture?.source.width ?? 0);
    const height = object.number("height", 0) || (tile?.picture?.source.height ?? 0);
    const pose = poseOf(object, layer);
    const [center] = placed([middleOf(width, height, found)], pose) as [Point];
    const type = sources.map(readClass).findLast(Boolean) ?? tile?.type ?? "";
    const properties = {
      ...tile?.properties,
      ...(template && readProperties(template.object)),
      ...readProperties(own),
    };
    const { oneWay = false, solid = oneWay } = { ...layer.properties, ...properties } as Properties;
    const blocks = solid === true && !type;
    const box = { x: center.x, y: center.y, angle: pose.angle, width, height };
    const text = object.child("text");
    return {
      id: own.whole("id", 0, 0),
      name: object.text("name", ""),
      type,
      layer: layer.name,
      shape: shapeOf(object),
      ...pose,
      width,
      height,
      center,
      points: placed(cornersOf(object), pose),
      visible: object.flag("visible", true),
      opacity: object.number("opacity", 1),
      tile,
      flips: flipsOf(found?.cell ?? 0),
      text: text ? readText(text) : null,
      shapes: blocks ? (found ? tilePolygons(found, box) : polygonsOf(object, pose)) : [],
      oneWay: oneWay === true,
      properties,
      links: [...new Set(sources.flatMap(readLinks))],
    };
  }

  #templateOf(instance: Fields): Template {
    const path = resolve(instance, instance.text("template"));
    let template = this.#templates.get(path);
    if (!template) {
      const file = openLinked(this.#loader, instance, "template", "template");
      const [object, tileset] = [file.child("object"), file.child("tileset")];
      if (!object) throw file.error("the template has no object");
      template = { object, findTile: this.#table.finderFor(tileset ? [tileset] : []) };
      this.#templates.set(path, template);
    }
    return template;
  }
}

function merged(template: Fields, own: Fields): Fields {
  const inherited = { ...template.raw };
  if (SHAPE_FIELDS.some((key) => own.has(key))) {
    for (const key of SHAPE_FIELDS) delete inherited[key];
  }
  return own.with({ ...inherited, ...own.raw });
}

function tileOf(object: Fields, findTile: TileFinder): FoundTile | undefined {
  const id = object.whole("gid", 0, 0);
  const found = findTile(id);
  if (id !== 0 && !found) throw object.error(`unknown tile ${bareId(id)}`);
  return found;
}

/** From an object's origin to its middle, before it is turned. */
function middleOf(width: number, height: number, found: FoundTile | undefined): Point {
  if (!found) return { x: width / 2, y: height / 2 };
  const offset = offsetOf(found.tile);
  return {
    x: (0.5 - found.anchor.x + offset.x) * width,
    y: (0.5 - found.anchor.y + offset.y) * height,
  };
}

/** A tileset's drawing offset as shares of a tile, since it stretches with the object. */
function offsetOf({ bounds }: Tile): Point {
  return { x: bounds.x / bounds.width, y: (bounds.y + bounds.height) / bounds.height };
}

/** A tile object's collision shapes, or else its whole box, stretched and flipped as it is drawn. */
function tilePolygons(
  { tile, cell }: FoundTile,
  box: Pose & { width: number; height: number },
): Point[][] {
  const { width, height } = tile.bounds;
  const { flipX, flipY } = flipsOf(cell);
  const whole = rounded(width, height, 0, 0);
  return (tile.shapes.length > 0 ? tile.shapes : [whole]).map((corners) => {
    const fromMiddle = corners.map(({ x, y }) => ({
      x: (x / width - 0.5) * (flipX ? -box.width : box.width),
      y: (y / height - 0.5) * (flipY ? -box.height : box.height),
    }));
    return placed(fromMiddle, box);
  });
}

function readText(text: Fields): ObjectText {
  const align = text.choice("halign", ["left", "center", "right", "justify"]);
  return {
    text: text.text("text", ""),
    size: text.number("pixelsize", 16),
    color: text.color("color") ?? "#000000",
    bold: text.flag("bold", false),
    wrap: text.flag("wrap", false),
    align: align === "justify" ? "left" : align,
    verticalAlign: text.choice("valign", ["top", "center", "bottom"]),
  };
}
