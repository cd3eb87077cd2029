import type { Point, Pose, Size } from "@cosmic/core";
import type { LayerBase } from "../map/layer.ts";
import type { MapObject, ObjectText } from "../map/map-object.ts";
import { flipsOf, type Properties, sizeWithin, type Tile } from "../map/tile.ts";
import { withUnhashed } from "../map/unhashed.ts";
import type { Fields } from "./fields.ts";
import { cornersOf, placed, polygonsOf, poseOf, rounded, shapeOf } from "./outline.ts";
import type { Project } from "./project.ts";
import { PropertyReader, propertiesOf, readClass } from "./properties.ts";
import type { Templates } from "./templates.ts";
import { bareId, type FoundTile, type TileFinder, type TileTable } from "./tile-table.ts";

/** What reading objects needs from their map. */
interface ObjectContext {
  readonly project: Project;
  readonly templates: Templates;
  readonly table: TileTable;
  readonly findTile: TileFinder;
}

/** Reads a map's objects, with what their templates, tiles and classes give them. */
export class ObjectReader {
  readonly #context: ObjectContext;
  /** A template numbers its tiles for itself. */
  readonly #finders = new Map<Fields, TileFinder>();

  constructor(context: ObjectContext) {
    this.#context = context;
  }

  read(own: Fields, layer: LayerBase): MapObject {
    const { project, templates, findTile } = this.#context;
    const template = templates.of(own);
    const sources = [template?.child("object"), own].filter((source) => !!source);
    const object = templates.applied(own);
    const inherited = template && this.#finderFor(template);
    const found = tileOf(object, inherited && !own.number("gid", 0) ? inherited : findTile);
    const tile = found?.tile ?? null;
    const width = object.number("width", 0) || (tile?.picture?.source.width ?? 0);
    const height = object.number("height", 0) || (tile?.picture?.source.height ?? 0);
    const shown = tile ? sizeWithin(tile, { width, height }) : { width, height };
    const pose = poseOf(object, layer);
    const [center] = placed([middleOf({ width, height }, shown, found)], pose) as [Point];
    const type = sources.map(readClass).findLast(Boolean) ?? tile?.type ?? "";
    const reader = new PropertyReader(project);
    const given = reader.read(project.membersOf(type, "object"), sources.flatMap(propertiesOf));
    const { links, defaults, untyped } = reader;
    const properties = withTiles(given, defaults, tile);
    const { oneWay = false, solid = oneWay } = { ...layer.properties, ...properties } as Properties;
    const blocks = solid === true && !type;
    const box = { x: center.x, y: center.y, angle: pose.angle, ...shown };
    const text = object.child("text");
    const read: MapObject = {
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
      links,
    };
    return withUnhashed(read, { notes: { defaults, untyped } });
  }

  #finderFor(template: Fields): TileFinder {
    const tileset = template.child("tileset");
    const finder =
      this.#finders.get(template) ?? this.#context.table.finderFor(tileset ? [tileset] : []);
    this.#finders.set(template, finder);
    return finder;
  }
}

/** A tile's properties come under an object's own, but over the defaults of its class. */
function withTiles(
  given: Properties,
  defaults: ReadonlySet<string>,
  tile: Tile | null,
): Properties {
  const own = Object.entries(given).filter(([name]) => !defaults.has(name));
  return { ...given, ...tile?.properties, ...Object.fromEntries(own) };
}

function tileOf(object: Fields, findTile: TileFinder): FoundTile | undefined {
  const id = object.whole("gid", 0, 0);
  const found = findTile(id);
  if (id !== 0 && !found) throw object.error(`unknown tile ${bareId(id)}`);
  return found;
}

/** From an object's origin to its middle, before it is turned. */
function middleOf({ width, height }: Size, shown: Size, found: FoundTile | undefined): Point {
  if (!found) return { x: width / 2, y: height / 2 };
  const offset = offsetOf(found.tile);
  return {
    x: (0.5 - found.anchor.x + offset.x * (shown.width / width || 1)) * width,
    y: (0.5 - found.anchor.y + offset.y * (shown.height / height || 1)) * height,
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
