import type { MapData, MapLayer, MapObject } from "@cosmic/tiles";
import { oneLine } from "../console/errors.ts";
import { filledCells } from "./picture.ts";

/** What `--json` prints. */
export function summaryOf(map: MapData): object {
  const { width, height, tileWidth, tileHeight, origin, background, properties } = map;
  return {
    width,
    height,
    tileWidth,
    tileHeight,
    origin,
    background,
    properties,
    tilesets: tilesetsOf(map),
    layers: map.layers.map(layerSummary),
    objects: map.layers.flatMap((layer) =>
      layer.type === "objects"
        ? layer.objects.toSorted((a, b) => a.id - b.id).map(objectSummary)
        : [],
    ),
  };
}

function layerSummary(layer: MapLayer): object {
  const { name, type, groups, x, y, visible, opacity, tint, parallax, properties } = layer;
  const count = countOf(layer);
  return { name, type, groups, x, y, count, visible, opacity, tint, parallax, properties };
}

function objectSummary(object: MapObject): object {
  const { id, name, type, layer, shape, x, y, width, height, angle, visible } = object;
  const { points, tile, text, properties } = object;
  return {
    ...{ id, name, type, layer, shape, x, y, width, height, angle, visible, properties },
    ...(points.length > 0 && { points }),
    ...(tile && { tile: { tileset: tile.tileset, id: tile.id } }),
    ...(text && { text: text.text }),
  };
}

/** How many tiles, objects or images a layer holds. */
function countOf(layer: MapLayer): number {
  if (layer.type === "tiles") return filledCells(layer.cells);
  if (layer.type === "objects") return layer.objects.length;
  return layer.type === "image" && layer.image ? 1 : 0;
}

function tilesetsOf({ tiles }: MapData): string[] {
  return [...new Set(tiles.map(({ tileset }) => tileset))];
}

/** The summary for people. */
export function describeMap(map: MapData): string {
  const { name, width, height, tileWidth, tileHeight, pixelWidth, pixelHeight } = map;
  const classes = new Map<string, number>();
  for (const { type } of map.objects) if (type) classes.set(type, (classes.get(type) ?? 0) + 1);
  const size = `${width} × ${height} tiles of ${tileWidth} × ${tileHeight}`;
  const list = (items: string[]): string => oneLine(items.join(", ")) || "none";
  return [
    `${oneLine(name)}: ${size} (${pixelWidth} × ${pixelHeight} pixels)`,
    `Tilesets: ${list(tilesetsOf(map))}`,
    `Layers, bottom first:${map.layers.length > 0 ? "" : " none"}`,
    ...map.layers.map(describeLayer),
    `Classes of objects: ${list([...classes].map(([type, count]) => `${type} (${count})`))}`,
  ].join("\n");
}

function describeLayer(layer: MapLayer): string {
  const count = countOf(layer);
  const counted = `${count} ${layer.type.replace(/s?$/, count === 1 ? "" : "s")}`;
  const contents = layer.type === "group" ? "group" : counted;
  const indent = "  ".repeat(layer.groups.length + 1);
  return `${indent}${oneLine(layer.name)}: ${contents}${layer.visible ? "" : ", hidden"}`;
}
