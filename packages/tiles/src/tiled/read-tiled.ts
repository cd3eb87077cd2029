import { type LayerBase, type MapLayer, PLAIN_LAYER } from "../map/layer.ts";
import { MapData } from "../map/map-data.ts";
import { MapError, quote } from "../map/map-error.ts";
import { nameParts } from "../map/names.ts";
import { withUnhashed } from "../map/unhashed.ts";
import type { Fields } from "./fields.ts";
import { loaderOf, type MapFiles, type MapLoader, normalize } from "./files.ts";
import { Images } from "./images.ts";
import { readBlend, readLayerBase } from "./layer-base.ts";
import { ObjectReader } from "./objects.ts";
import { parseFile } from "./parse.ts";
import { Project } from "./project.ts";
import { readProperties } from "./properties.ts";
import { Templates } from "./templates.ts";
import { TileLayerReader } from "./tile-layers.ts";
import { TileTable } from "./tile-table.ts";

/**
 * Reads an orthogonal map that Tiled saved as XML or JSON. Its tilesets, templates and images are
 * found among `files` by their relative paths. So is a `.tiled-project`, for its classes.
 * @throws {@link MapError} with the file, the place and the cause.
 * @example
 * const cave = readTiled("./maps/cave.tmx", {
 *   ...import.meta.glob<string>("./maps/*.{tmx,tsx,tiled-project}", { query: "?raw", import: "default", eager: true }),
 *   ...import.meta.glob<string>("./maps/*.png", { query: "?url", import: "default", eager: true }),
 * });
 */
export function readTiled(path: string, files: MapFiles): MapData {
  return readTiledWith(loaderOf(files), path);
}

/** Reads a map whose files are fetched as they are needed, as from a disk. */
export function readTiledWith(loader: MapLoader, path: string): MapData {
  const file = normalize(path);
  const content = loader.text(file);
  if (content === undefined) throw new MapError(file, "the map is missing");
  const map = parseFile(file, content, "map");
  const orientation = map.text("orientation", "orthogonal");
  if (orientation !== "orthogonal") {
    const name = orientation === "staggered" ? "staggered isometric" : orientation;
    throw map.error(`${quote(name)} maps are not supported, only orthogonal ones`);
  }

  const cell = { width: map.whole("tilewidth", 1), height: map.whole("tileheight", 1) };
  const grids = new TileLayerReader(map);
  const { area } = grids;
  const origin = { x: 0 - area.x * cell.width, y: 0 - area.y * cell.height };
  const project = new Project(loader, file);
  const templates = new Templates(loader);
  const images = new Images(loader);
  const table = new TileTable(loader, { images, cell, project, templates });
  const findTile = table.finderFor(map.children("tilesets"));
  const objects = new ObjectReader({ project, templates, table, findTile });

  function readLayer(layer: Fields, group: LayerBase): MapLayer[] {
    const blend = readBlend(layer, group.blend);
    const layers = readByType(layer, group);
    withUnhashed(layers[0] as MapLayer, { id: layer.whole("id", 0, 0), blend });
    return layers;
  }

  /** A layer, and then its members if it is a group. */
  function readByType(layer: Fields, group: LayerBase): MapLayer[] {
    const base = readLayerBase(layer, group, project);
    // A grid is already cut to start at the world's corner. Everything else moves to match.
    const moved = { ...base, x: base.x + origin.x, y: base.y + origin.y };
    switch (layer.choice("type", ["tilelayer", "objectgroup", "imagelayer", "group"])) {
      case "tilelayer": {
        const x = base.x + layer.number("x", 0) * cell.width;
        const y = base.y + layer.number("y", 0) * cell.height;
        return [{ ...base, type: "tiles", x, y, cells: grids.read(layer, findTile) }];
      }
      case "objectgroup": {
        const list = layer.children("objects").map((object) => objects.read(object, moved));
        if (layer.text("draworder", "topdown") === "topdown") list.sort((a, b) => a.y - b.y);
        return [{ ...moved, type: "objects", objects: list }];
      }
      case "imagelayer": {
        const [repeatX, repeatY] = [layer.flag("repeatx", false), layer.flag("repeaty", false)];
        return [{ ...moved, type: "image", image: images.of(layer), repeatX, repeatY }];
      }
      case "group": {
        const inner = {
          ...base,
          blend: readBlend(layer, group.blend),
          groups: [...base.groups, base.name],
        };
        const members = layer.children("layers").flatMap((member) => readLayer(member, inner));
        return [{ ...base, type: "group" }, ...members];
      }
    }
  }

  const data = new MapData({
    // Not the whole path, so that moving a map to another folder leaves its saves working.
    name: file.slice(file.lastIndexOf("/") + 1),
    width: area.width,
    height: area.height,
    tileWidth: cell.width,
    tileHeight: cell.height,
    origin,
    parallaxOrigin: {
      x: origin.x + map.number("parallaxoriginx", 0),
      y: origin.y + map.number("parallaxoriginy", 0),
    },
    renderOrder: map.choice("renderorder", ["right-down", "right-up", "left-down", "left-up"]),
    background: map.color("backgroundcolor"),
    properties: readProperties(map, project, "map"),
    layers: map.children("layers").flatMap((layer) => readLayer(layer, PLAIN_LAYER)),
    tiles: table.tiles,
  });
  table.labelNamesakes();
  return nameParts(data);
}
