import { bounded, defineGame, sceneOf, World } from "@cosmic/core";
import { toSvg } from "@cosmic/render/svg";
import { MapData, type MapLayer, TileMap } from "@cosmic/tiles";

/** An SVG with more tiles than this is too large to open. */
const MOST_PICTURES = 2_000_000;

/** A map with the layers and groups of some names hidden, in any letter case. */
export function withHidden(map: MapData, names: readonly string[]): MapData {
  const isNamed = (layer: MapLayer, name: string): boolean =>
    [layer.name, ...layer.groups].some((each) => each.toLowerCase() === name.toLowerCase());
  const unknown = names.find((name) => !map.layers.some((layer) => isNamed(layer, name)));
  if (unknown !== undefined) {
    const known = map.layers.map(({ name }) => JSON.stringify(name)).join(", ");
    throw new Error(`--hide: expected a layer among ${known}, found ${JSON.stringify(unknown)}`);
  }
  const layers = map.layers.map((layer) =>
    names.some((name) => isNamed(layer, name)) ? { ...layer, visible: false } : layer,
  );
  return new MapData({ ...map, layers });
}

/** The first frame of a game that has only this map, as an SVG. */
export function drawMap(map: MapData, embed: (url: string) => string): string {
  const count = map.layers.reduce((sum, layer) => sum + picturesIn(map, layer), 0);
  if (count > MOST_PICTURES) {
    throw new Error(`too large to draw: ${count} tiles is past the limit of ${MOST_PICTURES}`);
  }
  const game = defineGame({
    name: "map",
    space: bounded(map.pixelWidth, map.pixelHeight),
    screen: { background: map.background ?? "transparent" },
    kinds: { TileMap },
    resources: { map },
    start: (step) => step.add(new TileMap(), { map }),
  });
  return toSvg(sceneOf(World.start(game)), { embed });
}

function picturesIn(map: MapData, layer: MapLayer): number {
  if (!layer.visible || layer.type === "group") return 0;
  if (layer.type === "tiles") return filledCells(layer.cells);
  if (layer.type === "objects") return layer.objects.length;
  if (!layer.image) return 0;
  const across = layer.repeatX ? Math.ceil(map.pixelWidth / layer.image.width) : 1;
  return across * (layer.repeatY ? Math.ceil(map.pixelHeight / layer.image.height) : 1);
}

export function filledCells(cells: ArrayLike<number>): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at] !== 0) count++;
  return count;
}
