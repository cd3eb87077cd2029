import { Body, sceneOf, Vector, World } from "@cosmic/core";
import { toSvg } from "@cosmic/render/svg";
import { readTiled } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { layer, map, tag } from "./support/awkward-maps.ts";
import { gameOn } from "./support/worlds.ts";

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
const projectOf = (classes) =>
  JSON.stringify({
    propertyTypes: Object.entries(classes).map(([name, members]) => ({
      type: "class",
      name,
      members,
    })),
  });

const PROJECT = projectOf({
  Look: [
    member("glow", "color", "#ff00ff00"),
    member("note", "string", ""),
    member("to", "object", 0),
    member("count", "int", 2),
  ],
  Lamp: [
    member("look", "class", { count: 9 }, "Look"),
    member("watts", "int", 60),
    member("editorOnly", "bool", true),
  ],
  Wall: [member("solid", "bool", true)],
});

function json(value) {
  const properties = [{ name: "look", type: "class", propertytype: "Look", value }];
  const objects = [
    { id: 7, type: "Lamp", x: 8, y: 8, properties: value ? properties : [] },
    { id: 9, type: "Lamp", x: 30, y: 20 },
  ];
  const size = { width: 4, height: 2, tilewidth: 16, tileheight: 16 };
  return JSON.stringify({ ...size, layers: [{ type: "objectgroup", objects }] });
}

function xml(...members) {
  const look = tag(
    "property",
    { name: "look", type: "class", propertytype: "Look" },
    tag("properties", {}, members),
  );
  return map(
    {},
    tag("objectgroup", {}, tag("object", { id: 7, type: "Lamp" }, tag("properties", {}, look))),
  );
}

const read = (text, project?) =>
  readTiled("game/maps/m", {
    "game/maps/m": text,
    ...(project && { "game/a.tiled-project": project }),
  });

function lampsOf(data, look) {
  class Lamp extends Body {
    look = look;
    watts = 0;
  }
  const game = gameOn(data, (step, tiles) => tiles.spawn(step, { Lamp }), { kinds: { Lamp } });
  return World.start(game).every(Lamp);
}

describe("a class in JSON", () => {
  test.each([undefined, PROJECT])("agrees with TMX", (project) => {
    const beats = [3, 5].map((value) => ({ type: "int", value }));
    const inXml = xml(
      tag("property", { name: "glow", type: "color", value: "#ff0000ff" }),
      tag(
        "property",
        { name: "beats", type: "list" },
        beats.map((beat) => tag("item", beat)),
      ),
    );
    const [one, other] = [json({ glow: "#ff0000ff", beats }), inXml].map(
      (text) => read(text, project).objects[0].properties,
    );
    expect(one).toMatchObject({ look: { glow: "#0000ff", beats: [3, 5] } });
    expect(one).toEqual(other);
  });

  test("takes its members' types and defaults from the project", () => {
    const data = read(json({ to: 9, note: "#ff0000ff" }), PROJECT);
    const [first, second] = lampsOf(data, { glow: "", note: "", to: 0, count: 0 });
    expect(first.look).toEqual({ glow: "#00ff00", note: "#ff0000ff", to: second.id, count: 2 });
    expect([second.look.count, second.watts]).toEqual([9, 60]);
  });

  test("goes by the flyer's fields where there is no project", () => {
    const data = read(json({ to: 9, glow: "#ff0000ff", count: 9, big: 500 }));
    const [{ look }] = lampsOf(data, { to: new Vector(), glow: "#fff", count: 1, big: 0 });
    expect(look).toEqual({ to: new Vector(30, 20), glow: "#0000ff", count: 9, big: 500 });
  });

  test.each([
    [{ to: 9 }, { to: 0 }, "9 is a number or a link"],
    [{ to: 9 }, { to: -1 }, "9 is a number or a link"],
    [{ to: 9 }, { to: null }, "9 is a number or a link"],
    [{ glow: "#ff0000ff" }, { glow: "" }, "it is a colour or text"],
  ])("asks for the project where %j is in doubt", (given, fields, doubt) => {
    expect(() => lampsOf(read(json(given)), fields)).toThrow(`${doubt}: add the .tiled-project`);
  });
});

test("a layer has its class's defaults", () => {
  const text = map({}, tag("objectgroup", { class: "Wall" }));
  expect(read(text, PROJECT).layers[0].properties).toEqual({ solid: true });
});

test("classes that never end are refused", () => {
  const own = projectOf({ Lamp: [member("a", "class", {}, "Lamp")] });
  expect(() => read(json(), own)).toThrow("a class holds itself");
  const name = (n) => (n ? `C${n}` : "Lamp");
  const twice = (n) => ["a", "b"].map((key) => member(key, "class", {}, name(n + 1)));
  const doubling = Array.from({ length: 40 }, (_, n) => [name(n), twice(n)]);
  expect(() => read(json(), projectOf(Object.fromEntries(doubling)))).toThrow("10000 members");
});

const SHEET = { firstgid: 1, tilewidth: 8, tileheight: 8 };
const IMAGE = tag("image", { source: "a.png", width: 16, height: 16 });
const readWith = (text, more = {}) => readTiled("m", { m: text, "a.png": "a.png", ...more });

test("an animation past the end of its sheet stops only a map that places it", () => {
  const frames = [3, 4].map((tileid) => tag("frame", { tileid, duration: 100 }));
  const tileset = tag(
    "tileset",
    SHEET,
    IMAGE,
    tag("tile", { id: 3 }, tag("animation", {}, frames)),
  );
  const size = { width: 1, height: 1 };
  const placing = (id) => readWith(map(size, tileset, layer([id], size)));
  expect(placing(1).tiles[3].frames).toEqual([{ tile: 3, milliseconds: 100 }]);
  expect(() => placing(4)).toThrow("the animation of tile 3 shows the unknown tile 4");
});

test("preserve-aspect-fit centres a tile object's picture, and its shape", () => {
  const tileset = tag("tileset", { ...SHEET, fillmode: "preserve-aspect-fit" }, IMAGE);
  const solid = tag(
    "properties",
    {},
    tag("property", { name: "solid", type: "bool", value: true }),
  );
  const object = tag("object", { gid: 1, y: 16, width: 64, height: 16 }, solid);
  const data = readWith(map({}, tileset, tag("objectgroup", {}, object)));
  expect(sceneOf(World.start(gameOn(data))).marks).toMatchObject([
    { x: 32, y: 8, shape: { style: { width: 16, height: 16 } } },
  ]);
  expect(data.objects[0].shapes[0].map(({ x }) => x).sort()).toEqual([24, 24, 40, 40]);
});

test("a layer is blended by its own mode, or else by its group's", () => {
  const size = { width: 1, height: 1 };
  const layers = [layer([1], size), layer([1], { ...size, mode: "add" })];
  const inGroup = (mode) => map(size, tag("tileset", SHEET, IMAGE), tag("group", { mode }, layers));
  const svg = toSvg(sceneOf(World.start(gameOn(readWith(inGroup("multiply"))))));
  expect(svg.match(/(?<=mix-blend-mode:)[\w-]+/g)).toEqual(["multiply", "plus-lighter"]);
  expect(() => readWith(inGroup("glitter"))).toThrow("mode: expected one of normal, add");
});

describe("a template is never dropped", () => {
  const more = { "t.tx": tag("template", {}, tag("object", { name: "n", width: 4, height: 2 })) };

  test("in a tile's collision shapes", () => {
    const shapes = tag("objectgroup", {}, tag("object", { template: "t.tx", x: 1, y: 1 }));
    const text = map({}, tag("tileset", SHEET, IMAGE, tag("tile", { id: 0 }, shapes)));
    expect(readWith(text, more).tiles[0].shapes[0]).toContainEqual({ x: 5, y: 3 });
    expect(() => readWith(text)).toThrow('the template "t.tx" is missing');
  });

  test("under empty fields, or in a template group", () => {
    const placing = (object) =>
      readWith(map({}, tag("objectgroup", {}, tag("object", object))), more);
    const empty = { template: "t.tx", name: "", width: 0, gid: 0 };
    expect(placing(empty).objects).toMatchObject([{ name: "n", width: 4 }]);
    expect(() => placing({ tid: 1 })).toThrow("template group");
  });
});
