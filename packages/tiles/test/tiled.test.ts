import { existsSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { World } from "@cosmic/core";
import { resourcesHash } from "@cosmic/core/internal";
import { MapError, readTiled, TileMap } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { ENCODINGS, layer, MAPS, map, noise, PARTS, PLAIN, tag } from "./support/awkward-maps.ts";
import { readFromDisk } from "./support/pictures.ts";
import { gameOn } from "./support/worlds.ts";

const FILES = Object.fromEntries(
  Object.entries(PARTS).map(([path, part]) => [
    `./maps/${path}`,
    path.endsWith("png") ? path : part,
  ]),
);
const read = (text, more = {}) =>
  readTiled("./maps/m.tmx", { ...FILES, ...more, "./maps/m.tmx": text });

const SMALL = { width: 2, height: 2 };
const small = (...content) => map(SMALL, PLAIN, ...content);
const withData = (format, data) =>
  small(tag("layer", { name: "L", ...SMALL }, tag("data", format, data)));
const CLEAN = small(layer([1, 0, 2 + 2 ** 31, 12], SMALL));
const ZSTD = { encoding: "base64", compression: "zstd" };
const property = (name, type, value) => tag("property", { name, type, value });
const properties = (...list) => tag("properties", {}, list);

function inPlay(data) {
  const world = World.start(gameOn(data));
  return { world, tiles: world.first(TileMap) };
}

describe("the same map comes from", () => {
  test.each(Object.keys(ENCODINGS))("%s data", (encoding) => {
    expect(read(small(layer([1, 0, 2 + 2 ** 31, 12], SMALL, encoding)))).toEqual(read(CLEAN));
  });

  test("zstd data", () => {
    expect(read(withData(ZSTD, "KLUv/SAQgQAAAQAAAAAAAAACAACADAAAAA=="))).toEqual(read(CLEAN));
  });

  test.each([
    ["a byte-order mark, blank lines and CRLF", `\uFEFF\r\n${CLEAN.replaceAll("\n", "\r\n\r\n")}`],
    ["a Windows path in another case", CLEAN.replace("art/plain.png", "..\\maps\\Art\\Plain.PNG")],
    ["a document type", CLEAN.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')],
  ])("%s", (_, text) => {
    const same = (data) => JSON.stringify(data);
    expect(same(read(text))).toBe(same(read(CLEAN)));
  });

  test("JSON as Tiled 1.0 wrote it", () => {
    const xml = map(
      SMALL,
      PLAIN.replace(
        "</tileset>",
        `${tag("tile", { id: 1, type: "Ice" }, properties(property("grip", "float", 0.5)))}</tileset>`,
      ),
      layer([1, 0, 2, 12], SMALL),
      properties(property("sky", "color", "#80102030")),
    );
    const tileset = {
      ...{ firstgid: 1, name: "set1", tilewidth: 8, tileheight: 8 },
      ...{ image: "art/plain.png", imagewidth: 32, imageheight: 24 },
      tiles: { 1: { type: "Ice" } },
      tileproperties: { 1: { grip: 0.5 } },
      tilepropertytypes: { 1: { grip: "float" } },
    };
    const json = {
      ...{ ...SMALL, tilewidth: 8, tileheight: 8, tilesets: [tileset] },
      layers: [{ type: "tilelayer", name: "L", ...SMALL, data: [1, 0, 2, 12] }],
      properties: { sky: "#80102030" },
      propertytypes: { sky: "color" },
    };
    expect(read(JSON.stringify(json))).toEqual(read(xml));
  });
});

test("a map's hash does not depend on where its images are", () => {
  const hash = (more, text = CLEAN) => resourcesHash(inPlay(read(text, more)).world.game);
  const inline = `data:image/png;base64,${noise(32, 24).toString("base64")}`;
  expect(hash({ "./maps/art/plain.png": inline })).toBe(hash());
  expect(hash({}, CLEAN.replace(",12", ",11"))).not.toBe(hash());
});

test("properties keep their types, and words stay words", () => {
  const text = small(
    properties(
      property("a", "int", -3),
      property("b", "bool", "true"),
      property("c", "color", "#80ff0000"),
      property("d", "object", 4),
      property("e", "string", "007"),
      tag("property", { name: "f" }, "&lt;b&gt;\nü"),
      tag("property", { name: "g", type: "class" }, properties(property("h", "float", 1.5))),
      tag("property", { name: "i", type: "list" }, tag("item", { type: "int", value: 2 })),
      property("__proto__", "string", "plain"),
    ),
  );
  expect(JSON.stringify(read(text).properties)).toBe(
    '{"a":-3,"b":true,"c":"#ff000080","d":4,"e":"007","f":"<b>\\nü","g":{"h":1.5},"i":[2],"__proto__":"plain"}',
  );
});

test("an object's class and properties come from it, then its template, then its tile", () => {
  const more = {
    "maps/t.tx": tag(
      "template",
      {},
      tag("tileset", { firstgid: 5, source: "s.tsx" }),
      tag(
        "object",
        { gid: 5, name: "n" },
        properties(property("b", "int", 2), property("c", "int", 2)),
      ),
    ),
    "maps/s.tsx": tag(
      "tileset",
      {},
      tag(
        "tile",
        { id: 0, class: "Gem" },
        properties(property("a", "int", 1), property("b", "int", 1)),
      ),
    ),
  };
  const object = tag("object", { id: 1, template: "t.tx" }, properties(property("c", "int", 3)));
  expect(read(small(tag("objectgroup", {}, object)), more).objects).toMatchObject([
    { name: "n", type: "Gem", shape: "tile", properties: { a: 1, b: 2, c: 3 } },
  ]);
});

test("an infinite map starts at the world's corner", () => {
  expect(read(MAPS.infinite)).toMatchObject({ width: 48, height: 32, origin: { x: 256, y: 256 } });
  expect(read(MAPS.infinite).objects).toMatchObject([{ x: 156, y: 196 }]);
});

describe("what blocks", () => {
  function solidAt(text, ...points) {
    const { world, tiles } = inPlay(read(text));
    return points.map(([x, y]) => tiles.isSolid(world, { x, y }));
  }
  const flag = (value) => properties(property("solid", "bool", value));
  const ramp = tag(
    "objectgroup",
    {},
    tag("object", { x: 0, y: 8 }, tag("polygon", { points: "0,0 8,-8 8,0" })),
  );
  const TILES = PLAIN.replace(
    "</tileset>",
    `${tag("tile", { id: 0 }, ramp)}${tag("tile", { id: 1 }, flag(false))}</tileset>`,
  );
  const cells = layer([1, 1 + 2 ** 31, 2, 3], SMALL);
  const POINTS = [
    [1, 2],
    [7, 2],
    [9, 2],
    [15, 2],
    [4, 12],
    [12, 12],
  ];

  test("is a tile's shapes, flipped with it", () => {
    expect(solidAt(map(SMALL, TILES, cells), ...POINTS)).toEqual([
      false,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test("is all of a solid layer but the tiles that say otherwise, at the layer's offset", () => {
    const group = tag("group", { offsetx: 100 }, flag(true), cells);
    const moved = POINTS.map(([x, y]) => [x + 100, y]);
    expect(solidAt(map(SMALL, TILES, group), ...moved)).toEqual([
      false,
      true,
      true,
      false,
      false,
      true,
    ]);
  });

  test("is nothing in scenery", () => {
    for (const scenery of [
      tag("group", {}, flag(false), cells),
      tag("group", { parallaxx: 0.5 }, cells),
    ]) {
      expect(solidAt(map(SMALL, TILES, scenery), ...POINTS)).not.toContain(true);
    }
  });

  test("is the shape of a solid object that has no class", () => {
    const objects = tag(
      "objectgroup",
      {},
      flag(true),
      tag("object", { x: 0, y: 0, width: 20, height: 20 }, tag("ellipse")),
      tag("object", { x: 40, y: 0, width: 20, height: 4, rotation: 90 }),
      tag(
        "object",
        { x: 60, y: 0 },
        tag("polygon", { points: "0,0 20,0 20,4 4,4 4,16 20,16 20,20 0,20" }),
      ),
      tag("object", { x: 100, y: 0, width: 20, height: 20, type: "Door" }),
    );
    const found = solidAt(
      small(objects),
      [10, 10],
      [1, 1],
      [38, 15],
      [50, 2],
      [70, 2],
      [70, 10],
      [70, 18],
      [110, 10],
    );
    expect(found).toEqual([true, false, true, false, true, false, true, false]);
  });
});

describe("a map is refused, with the place and the cause, for", () => {
  const zlib = (bytes) =>
    withData({ encoding: "base64", compression: "zlib" }, deflateSync(bytes).toString("base64"));
  const huge = { width: 100_000, height: 100_000 };
  const far = (x) => tag("chunk", { x, y: x, width: 1, height: 1 }, 1);
  test.each([
    ...["isometric", "hexagonal", "staggered"].map((orientation) => [
      orientation,
      map({ orientation }),
      new RegExp(`line 2: "${orientation}.*" maps are not supported`),
    ]),
    ["nothing", " \n", "maps/m.tmx: the file is empty"],
    ["other text", "hello", "not a Tiled map: expected XML or JSON"],
    ...[`\uFEFF${CLEAN}`, CLEAN, "\uFEFF{}"].flatMap((text) =>
      [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()].map((bytes) => [
        "UTF-16 that was read as UTF-8",
        bytes.toString(),
        "maps/m.tmx: the file is UTF-16: save it as UTF-8",
      ]),
    ),
    ["a tileset", PLAIN, 'not a Tiled map: found "tileset"'],
    ["cut-off JSON", '{\n"width": 2,\n"lay', "line 3: the file is cut off"],
    ["damaged JSON", '{\n"width": 2 2\n}', "line 2: the JSON is damaged"],
    ["damaged XML", CLEAN.replace("</data>", "</dat>"), "line 5: the XML is damaged"],
    ["an entity", `<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>`, "line 1: the XML is damaged"],
    [
      "a JSON field",
      '{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"group","opacity":"x"}]}',
      'layers[0]: opacity: expected a number, found "x"',
    ],
    [
      "a missing tileset",
      map({}, tag("tileset", { firstgid: 1, source: "../no.tsx" })),
      'line 2: the tileset "no.tsx" is missing',
    ],
    [
      "a missing image",
      CLEAN.replace("plain", "gone"),
      'line 2: the image "maps/art/gone.png" is missing',
    ],
    ["an image of unknown size", MAPS["no-image-size"], "import the image with ?inline"],
    [
      "an unknown tile",
      CLEAN.replace(",12", ",13"),
      'line 3: layer "L", column 1, row 1: unknown tile 13',
    ],
    [
      "an object's unknown tile",
      small(tag("objectgroup", {}, tag("object", { gid: 77 }))),
      "line 3: unknown tile 77",
    ],
    ["too few cells", CLEAN.replace(",12", ""), "expected 4 cells, found 3"],
    ["a word among cells", CLEAN.replace(",12", ",x"), `cell 3: expected a tile's id, found "x"`],
    ["bad base64", withData({ encoding: "base64" }, "!!"), 'cannot read its "base64" data'],
    [
      "an unknown compression",
      withData({ ...ZSTD, compression: "lz4" }, "AAAA"),
      "expected zlib, gzip or zstd",
    ],
    ["data that swells", zlib(Buffer.alloc(2e7)), "more than the layer's 4 cells"],
    [
      "a zstd frame that asks for a gigabyte",
      withData(ZSTD, btoa("\x28\xb5\x2f\xfd\x00\xa0\x01\x00\x00")),
      "more than the layer's 4 cells",
    ],
    [
      "its size",
      map(huge, tag("layer", huge, tag("data", ZSTD, "!"))),
      "too large: 100000 by 100000 tiles",
    ],
    ["a layer's size", small(tag("layer", huge, tag("data", ZSTD, "!"))), "too large"],
    [
      "chunks far apart",
      map({ infinite: 1 }, tag("layer", {}, tag("data", {}, far(0), far(1e6)))),
      "too large",
    ],
    [
      "a tileset's size",
      CLEAN.replace('width="32"', 'width="32000000"'),
      "too large: 12000000 tiles",
    ],
    ...[100, 1e5].flatMap((depth) => [
      [
        `XML ${depth} deep`,
        map({}, "<group>".repeat(depth) + "</group>".repeat(depth)),
        "nested more than 64 deep",
      ],
      [
        `JSON ${depth} deep`,
        `{"a":${"[".repeat(depth)}${"]".repeat(depth)}}`,
        "nested more than 64 deep",
      ],
    ]),
  ])("%s", (_, text, message) => {
    expect(() => read(text)).toThrow(message);
    expect(() => read(text)).toThrow(MapError);
  });

  test("being cut off anywhere", () => {
    const json = JSON.stringify({ width: 1.5, layers: [{ a: true, b: {} }, { c: "d" }] }, null, 1);
    for (const text of [CLEAN.trimEnd(), json]) {
      for (let length = 1; length < text.length; length++) {
        expect(() => read(text.slice(0, length)), text.slice(0, length)).toThrow(
          /line \d+: the file is cut off/,
        );
      }
    }
  });
});

const EXAMPLES = join(import.meta.dirname, "../../../../shared/data/tiled");

test.skipIf(!existsSync(EXAMPLES))("Tiled's examples with templates and atlases are read", () => {
  const { objects } = readFromDisk(join(EXAMPLES, "sticker-knight/map/sandbox.tmx"));
  expect(objects.find(({ name }) => name === "hero")).toMatchObject({ type: "hero", height: 160 });
  const squirrel = readFromDisk(join(EXAMPLES, "forest/forest.tmx")).objects.at(-1).tile;
  expect(squirrel.picture.source).toEqual({ x: 116, y: 824, width: 25, height: 25 });
  expect(squirrel.frames).toHaveLength(2);
});
