import { deflateSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";

/** Every pixel differs from its neighbours, so that a wrong flip or a shift by one shows. */
export function noise(width, height, { seed = 1, holes = false, key = false } = {}) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const color = [
      x * 37 + y * 11 + seed * 50,
      y * 53 + x * 7 + seed * 90,
      (x ^ y) * 29 + seed,
      255,
    ];
    const isHole = (x + 2 * y) % 7 < 2;
    png.data.set(
      isHole && key ? [255, 0, 255, 255] : isHole && holes ? [0, 0, 0, 0] : color,
      4 * at,
    );
  }
  return PNG.sync.write(png);
}

export const tag = (name, attributes = {}, ...content) =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join("")}>${content.flat().join("\n")}</${name}>`;

const image = (source, width, height, more) => tag("image", { source, width, height, ...more });

/** Ids from `first` on in a jumble, with every flip, and empty where `gaps` says. */
export function ids(count, first, sorts, gaps = 0) {
  return Array.from({ length: count }, (_, at) =>
    gaps && (at * 7 + (at >> 3)) % gaps
      ? 0
      : first + ((at * 5) % sorts) + ((at * 3 + (at >> 4)) % 8) * 2 ** 29,
  );
}

const base64 = (list, pack = (bytes) => bytes) =>
  pack(Buffer.from(Uint32Array.from(list).buffer)).toString("base64");

export const ENCODINGS = {
  csv: [{ encoding: "csv" }, (list) => `\n${list.join(",")}\n`],
  xml: [{}, (list) => list.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>"))],
  base64: [{ encoding: "base64" }, (list) => `\n   ${base64(list)}\n  `],
  zlib: [{ encoding: "base64", compression: "zlib" }, (list) => base64(list, deflateSync)],
  gzip: [{ encoding: "base64", compression: "gzip" }, (list) => base64(list, gzipSync)],
};

const [WIDTH, HEIGHT] = [20, 18];
const CELLS = WIDTH * HEIGHT;

export function layer(list, attributes = {}, encoding = "csv") {
  const [format, write] = ENCODINGS[encoding];
  const all = { name: "L", width: WIDTH, height: HEIGHT, ...attributes };
  return tag("layer", all, tag("data", format, write(list)));
}

export function map(attributes, ...content) {
  const size = { width: WIDTH, height: HEIGHT, tilewidth: 8, tileheight: 8 };
  const all = { version: "1.8", orientation: "orthogonal", ...size, ...attributes };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("map", all, ...content)}\n`;
}

const tileset = (firstgid, attributes, ...content) =>
  tag(
    "tileset",
    { firstgid, name: `set${firstgid}`, tilewidth: 8, tileheight: 8, ...attributes },
    ...content,
  );

export const PLAIN = tileset(1, {}, image("art/plain.png", 32, 24));
const GROUND = layer(ids(CELLS, 1, 12));
const tall = (attributes, ...more) =>
  tileset(
    50,
    { tilewidth: 12, tileheight: 20, ...attributes },
    ...more,
    image("art/tall.png", 36, 40),
  );
const COLLECTION = tileset(
  100,
  { tilewidth: 30, tileheight: 24, columns: 0 },
  tag("tile", { id: 7 }, image("art/prop.png", 30, 14)),
  tag("tile", { id: 0 }, image("art/plain.png", 32, 24)),
);

function chunk(x, y, encoding) {
  return tag("chunk", { x, y, width: 16, height: 16 }, ENCODINGS[encoding][1](ids(256, 1, 12)));
}

const objects = (attributes, list) =>
  tag(
    "objectgroup",
    { name: "O", ...attributes },
    list.map((it, at) => tag("object", { id: at + 1, ...it })),
  );

const ALIGNMENTS = "topleft top topright left center right bottomleft bottom bottomright".split(
  " ",
);
const ORDERS = ["right-down", "right-up", "left-down", "left-up"];

/** What the maps below name. */
export const PARTS = {
  "art/plain.png": noise(32, 24),
  "art/spaced.png": noise(45, 33, { seed: 2 }),
  "art/tall.png": noise(36, 40, { seed: 3, holes: true }),
  "art/keyed.png": noise(16, 16, { seed: 4, key: true }),
  "art/prop.png": noise(30, 14, { seed: 5, holes: true }),
  "art/small.png": noise(16, 8, { seed: 6 }),
  "sets/outer.tsx": tag(
    "tileset",
    { name: "outer", tilewidth: 8, tileheight: 8 },
    image("../art/spaced.png", 45, 33),
  ),
  "sets/prop.tx": tag(
    "template",
    {},
    tag("tileset", { firstgid: 1, source: "outer.tsx" }),
    tag("object", { gid: 3 + 2 ** 31, width: 24, height: 16, type: "Prop" }),
  ),
};

export const MAPS = {
  encodings: map(
    {},
    PLAIN,
    Object.keys(ENCODINGS).map((name, at) => layer(ids(CELLS, 1 + at, 7, at + 1), {}, name)),
  ),
  spacing: map({}, tileset(1, { margin: 3, spacing: 2 }, image("art/spaced.png", 45, 33)), GROUND),
  "no-image-size": map(
    { version: "1.0" },
    tileset(1, {}, tag("image", { source: "art/plain.png" })),
    GROUND,
  ),
  "oblong-cells": map({ tilewidth: 12, tileheight: 6 }, PLAIN, GROUND),
  "transparent-colour": map(
    {},
    PLAIN,
    tileset(20, {}, image("art/keyed.png", 16, 16, { trans: "ff00ff" })),
    GROUND,
    layer(ids(CELLS, 20, 4)),
  ),
  ...Object.fromEntries(
    ORDERS.map((renderorder) => [
      `oversized-${renderorder}`,
      map(
        { renderorder },
        PLAIN,
        tall({}, tag("tileoffset", { x: -3, y: 5 })),
        GROUND,
        layer(ids(CELLS, 50, 6, 2)),
      ),
    ]),
  ),
  collection: map(
    {},
    PLAIN,
    COLLECTION,
    GROUND,
    layer(ids(CELLS, 0, 2, 11).map((id) => id && id + (id % 2 ? 106 : 100))),
  ),
  groups: map(
    {},
    PLAIN,
    tall({}),
    GROUND,
    tag(
      "group",
      { name: "G", opacity: 0.8, tintcolor: "#ff80c0" },
      layer(ids(CELLS, 3, 5, 2), { opacity: 0.5, tintcolor: "#c0ff40" }),
      tag("group", { name: "H", visible: 0 }, GROUND),
      objects({}, [{ gid: 2, x: 30, y: 60, width: 32, height: 32 }]),
    ),
    layer(ids(CELLS, 50, 5, 13), { tintcolor: "#80ffff00" }),
  ),
  offsets: map(
    {},
    PLAIN,
    GROUND,
    tag(
      "group",
      { offsetx: 5, offsety: 2 },
      layer(ids(CELLS, 3, 5, 3), { offsetx: 2, offsety: 9 }),
    ),
    objects({ offsetx: 7, offsety: 3 }, [{ gid: 2, x: 30, y: 60 }]),
  ),
  parallax: map(
    { parallaxoriginx: 40 },
    PLAIN,
    layer(ids(CELLS, 1, 12), { parallaxx: 0.5, parallaxy: 0 }),
  ),
  images: map(
    {},
    tag(
      "imagelayer",
      { repeatx: 1, repeaty: 1, offsetx: 5, offsety: 7 },
      image("art/plain.png", 32, 24),
    ),
    tag(
      "imagelayer",
      { repeatx: 1, offsetx: 0, offsety: 40, opacity: 0.5 },
      image("art/prop.png", 30, 14),
    ),
    tag("imagelayer", { x: 50, y: 70 }, image("art/keyed.png", 16, 16, { trans: "ff00ff" })),
    tag(
      "imagelayer",
      { offsetx: 90, offsety: 80, tintcolor: "#00ff80" },
      image("art/tall.png", 36, 40),
    ),
    tag("imagelayer", { name: "blank" }),
  ),
  infinite: map(
    { infinite: 1 },
    PLAIN,
    ...[["zlib", [-16, -32], [0, -16]], ["csv", [-32, -16]], ["xml", [0, -32]], ["csv"]].map(
      ([name, ...corners]) =>
        tag(
          "layer",
          { width: WIDTH, height: HEIGHT },
          tag(
            "data",
            ENCODINGS[name][0],
            corners.map(([x, y]) => chunk(x, y, name)),
          ),
        ),
    ),
    objects({}, [{ gid: 2, x: -100, y: -60, width: 32, height: 32 }]),
    tag("imagelayer", {}, image("art/prop.png", 30, 14)),
  ),
  "large-chunks": map(
    { infinite: 1 },
    PLAIN,
    tag(
      "layer",
      { width: WIDTH, height: HEIGHT },
      tag(
        "data",
        { encoding: "csv" },
        tag(
          "chunk",
          { x: -64, y: 0, width: 64, height: 64 },
          ids(4096, 1, 12)
            .map((id, at) => (at % 64 > 40 && at < 1200 ? id : 0))
            .join(),
        ),
      ),
    ),
  ),
  "tile-objects": map(
    {},
    PLAIN,
    tall({}, tag("tileoffset", { x: 2, y: -3 })),
    COLLECTION,
    GROUND,
    objects({}, [
      { gid: 50, x: 10, y: 70, width: 24, height: 60 },
      { gid: 107, x: 20, y: 50 },
      { gid: 51 + 2 ** 31, x: 60, y: 20, width: 36, height: 40, rotation: 90 },
      { gid: 52 + 2 ** 30, x: 150, y: 60, width: 24, height: 40, rotation: 180 },
      { gid: 100, x: 90, y: 90, visible: 0 },
    ]),
    objects({ draworder: "index" }, [
      { gid: 100, x: 10, y: 130 },
      { gid: 107 + 3 * 2 ** 30, x: 20, y: 120 },
    ]),
  ),
  "turned-objects": map(
    {},
    PLAIN,
    GROUND,
    objects({}, [{ gid: 5, x: 40, y: 90, width: 80, height: 64, rotation: 23.5 }]),
  ),
  alignment: map(
    {},
    PLAIN,
    ALIGNMENTS.map((objectalignment, at) =>
      tileset(20 * (at + 1), { objectalignment }, image("art/spaced.png", 45, 33)),
    ),
    GROUND,
    objects(
      {},
      ALIGNMENTS.map((_, at) => ({
        gid: 20 * (at + 1),
        x: 30 + 50 * (at % 3),
        y: 30 + 40 * Math.floor(at / 3),
        width: 16,
        height: 24,
        rotation: 90 * at,
      })),
    ),
  ),
  templates: map(
    {},
    PLAIN,
    GROUND,
    objects({}, [
      { template: "sets/prop.tx", x: 10, y: 40 },
      { template: "sets/prop.tx", x: 60, y: 40, width: 32, height: 32 },
      { template: "sets/prop.tx", x: 60, y: 90, gid: 4 },
    ]),
  ),
  animation: map(
    {},
    tileset(
      1,
      {},
      image("art/plain.png", 32, 24),
      tag(
        "tile",
        { id: 0 },
        tag(
          "animation",
          {},
          [5, 6].map((tileid) => tag("frame", { tileid, duration: 100 })),
        ),
      ),
    ),
    GROUND,
  ),
  "frames-of-other-sizes": map(
    {},
    PLAIN,
    tileset(
      100,
      { tilewidth: 32, tileheight: 24, columns: 0 },
      tag("tileoffset", { x: 3, y: -2 }),
      tag(
        "tile",
        { id: 0 },
        image("art/plain.png", 32, 24),
        tag(
          "animation",
          {},
          [1, 0].map((tileid) => tag("frame", { tileid, duration: 100 })),
        ),
      ),
      tag("tile", { id: 1 }, image("art/small.png", 16, 8)),
    ),
    GROUND,
    layer(ids(CELLS, 100, 1, 11)),
    objects({}, [{ gid: 100, x: 30, y: 90, width: 64, height: 48 }]),
  ),
};
