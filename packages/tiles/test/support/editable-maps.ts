import { readTiled } from "@cosmic/tiles";

/**
 * A Tiled map from a plain description. Layers are `{ id, name, cells }`, with cells such as
 * `{ "3,-2": "rock#1" }`. Tilesets are names, and objects are Tiled's own JSON.
 */
export function tiledMap({ width = 8, height = 8, infinite, tilesets, layers, objects = [] }) {
  const idOf = (tile) => {
    if (!tile) return 0;
    const [set, id] = tile.split("#");
    return 1 + 4 * tilesets.indexOf(set) + Number(id);
  };
  const contents = (cells) => {
    if (!infinite) {
      const cell = (_, at) => idOf(cells[`${at % width},${Math.floor(at / width)}`]);
      return { width, height, data: Array.from({ length: width * height }, cell) };
    }
    const chunks = Object.entries(cells).map(([place, tile]) => {
      const [x, y] = place.split(",").map(Number);
      return { x, y, width: 1, height: 1, data: [idOf(tile)] };
    });
    return { chunks };
  };
  const size = { tilewidth: 16, tileheight: 16 };
  const file = {
    ...size,
    width,
    height,
    infinite,
    tilesets: tilesets.map((name, at) => ({
      ...size,
      name,
      firstgid: 1 + 4 * at,
      tiles: [0, 1, 2, 3].map((id) => ({ id, type: `${name}#${id}` })),
    })),
    layers: [
      ...layers.map(({ cells, ...layer }) => ({ type: "tilelayer", ...layer, ...contents(cells) })),
      { type: "objectgroup", objects },
    ],
  };
  return readTiled("map.tmj", { "map.tmj": JSON.stringify(file) });
}
