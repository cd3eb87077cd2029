import { Body, loadWorld, Timer, Vector, World } from "@cosmic/core";
import { checkGame } from "@cosmic/core/testing";
import { asciiMap, readTiled, TileMap } from "@cosmic/tiles";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { layer, map, PLAIN, tag } from "./support/awkward-maps.ts";
import { Block, feetOf, gameOn, legend, mapOf, play, Walker } from "./support/worlds.ts";

const at = (column, row) => ({ x: column * 16 + 8, y: row * 16 + 8 });

describe("an ASCII map", () => {
  test("is the same however its lines end or are indented", () => {
    expect(mapOf("\uFEFF\r\n\t\t#.@  \r\n\r\n\t\t #\r\n\r\n")).toEqual(mapOf("#.@\n...\n.#."));
  });

  test("names a character that its legend lacks", () => {
    expect(() => mapOf("##\n#?")).toThrow('row 1, column 1: "?" is not in the legend');
    expect(() => mapOf(" \n")).toThrow("no rows");
    expect(() => asciiMap("#", { tileSize: 0, legend })).toThrow("tileSize");
  });
});

describe("cells", () => {
  const ROWS = "#~.\n./#";

  test("are found by point, across the seam too", () => {
    const { world, tiles } = play(ROWS, {}, { wraps: true });
    expect(tiles.cellAt(world, { x: 17, y: 1 })).toMatchObject({ ...at(1, 0), column: 1, row: 0 });
    expect(tiles.cellAt(world, at(-1, -1)).tile.type).toBe("Rock");
    expect(tiles.cellAt(world, at(2, 0))).toBeUndefined();
    expect(() => tiles.cellAt(world, at(0, 0), "Walls")).toThrow('among "tiles", found "Walls"');
  });

  test("are found by box, without those that it only touches", () => {
    const { world, tiles } = play(ROWS, {}, { wraps: true });
    const places = (box) => tiles.cellsIn(world, box).map(({ column, row }) => `${column},${row}`);
    expect(places({ ...at(1, 0), width: 16, height: 16 })).toEqual(["1,0"]);
    expect(places({ x: 0, y: 0, width: 4, height: 4 })).toEqual(["2,1", "0,0"]);
    expect(places({ x: 0, y: 0, width: 1e9, height: 1e9 })).toHaveLength(4);
  });

  test("are solid as their shapes are", () => {
    const { world, tiles } = play(ROWS);
    const points = [
      [0, 0],
      [16, 0],
      [18, 18],
      [30, 30],
      [-1, 0],
    ];
    const solid = points.map(([x, y]) => tiles.isSolid(world, { x, y }));
    expect(solid).toEqual([true, false, false, true, false]);
  });

  test("change in one world alone, and leave no trace when put back", () => {
    const { world, tiles } = play(ROWS);
    const [before, clone] = [world.hash(), world.clone()];
    expect(tiles.setTile(world, at(0, 0), null)).toBe(true);
    expect(tiles.setTile(world, at(9, 9), "Rock")).toBe(false);
    const loaded = loadWorld(world.game, world.save());
    const solid = [world, loaded, clone].map((it) => it.first(TileMap).isSolid(it, at(0, 0)));
    expect(solid).toEqual([false, false, true]);
    tiles.setTile(world, at(0, 0), "Rock");
    expect(world.hash()).toBe(before);
    expect(() => tiles.setTile(world, at(0, 0), "Lava")).toThrow('no tile of the class "Lava"');
  });

  test("change in their own layer, though another has its name", () => {
    const groups = [1, 2].map((id) => tag("group", {}, layer(Array(360).fill(id))));
    const data = readTiled("m", { m: map({}, PLAIN, groups), "art/plain.png": "plain.png" });
    const box = { x: 4, y: 4, width: 2, height: 2 };
    for (const name of [undefined, "L"]) {
      const world = World.start(gameOn(data));
      const tiles = world.first(TileMap);
      tiles.setTile(world, tiles.cellsIn(world, box)[1], null, name);
      expect(tiles.cellsIn(world, box).map(({ tile }) => tile.id)).toEqual([1]);
    }
  });

  test("of a large map add under 1 kB to a save, and are shared by clones", () => {
    const { world, tiles } = play(`${"#".repeat(256)}\n`.repeat(256));
    tiles.setTile(world, at(200, 200), null);
    expect(world.save().length).toBeLessThan(1000);
    expect(world.clone().first(TileMap).map).toBe(tiles.map);
    expect(world.clone().first(TileMap).changes).toBe(tiles.changes);
  });

  test("that are damaged in a save are refused", () => {
    const { world, tiles } = play(ROWS);
    tiles.setTile(world, at(0, 0), null);
    const save = JSON.parse(world.save());
    save.flyers[0].fields.changes = { 0: { 0: "rock" } };
    expect(() => loadWorld(world.game, JSON.stringify(save))).toThrow("expected changed cells");
  });

  test("that a digger changes are saved and replayed", () => {
    class Digger extends Walker {
      tick(step) {
        if (this.onFloor) step.first(TileMap).setTile(step, { x: this.x, y: this.y + 9 }, null);
      }
    }
    const start = (step, tiles) => tiles.spawn(step, { Walker: Digger });
    const game = gameOn(mapOf(".@.\n###\n###"), start, { kinds: { Digger }, wraps: true });
    const world = checkGame(game, { steps: 60 });
    expect(
      world.first(TileMap).cellsIn(world, { x: 24, y: 24, width: 48, height: 48 }),
    ).toHaveLength(4);
  });
});

describe("a ray", () => {
  const { world, tiles } = play("#.....\n..=../\n......", {}, { wraps: true });
  const cast = (from, angle, length = 1000) => tiles.rayCast(world, { from, angle, length });

  test("meets a wall across the seam", () => {
    expect(cast(at(3, 0), 0)).toMatchObject({
      distance: 40,
      point: { x: 0, y: 8 },
      normal: { x: -1, y: 0 },
      cell: { column: 0, row: 0 },
    });
    expect(cast(at(3, 0), 0, 39)).toBeUndefined();
  });

  test("meets a slope's face, and passes a one-way platform from the side or below", () => {
    const { distance, normal } = cast(at(0, 1), 0);
    expect([distance, normal.angle]).toEqual([80, expect.closeTo(225)]);
    expect(cast(at(2, 2), 270)).toBeUndefined();
    expect(cast(at(2, 0), 90).distance).toBe(8);
  });

  test("that starts inside has gone no distance, and one that leaves a face is free", () => {
    expect(cast(at(0, 0), 33).distance).toBe(0);
    expect(cast({ x: 16, y: 8 }, 0, 20)).toBeUndefined();
  });

  test("ends, however long it is or far off it starts", () => {
    expect(cast(at(0, 2), 0, 1e15)).toBeUndefined();
    const flat = play(".#");
    const far = { from: { x: -1e9, y: 8 }, angle: 0, length: 1e15 };
    expect(flat.tiles.rayCast(flat.world, far).point.x).toBe(16);
  });
});

describe("a path", () => {
  function path(rows, from, to, { wraps, ...options } = {}) {
    const { world, tiles } = play(rows, {}, { wraps });
    const cost = (center) => (tiles.cellAt(world, center)?.tile.type === "Water" ? 5 : 1);
    const found = tiles.findPath(world, at(...from), at(...to), { cost, ...options });
    return found?.map(({ x, y }) => `${(x - 8) / 16},${(y - 8) / 16}`).join(" ");
  }

  test("goes round walls and dear cells", () => {
    expect(path(".#.\n.~.\n...", [0, 0], [2, 0])).toBe("0,1 0,2 1,2 2,2 2,1 2,0");
  });

  test("crosses the seam of a torus only", () => {
    expect(path("..#..", [1, 0], [3, 0], { wraps: true })).toBe("0,0 4,0 3,0");
    expect(path("..#..", [1, 0], [3, 0])).toBeUndefined();
  });

  test("takes diagonals, but not past a corner", () => {
    expect(path("...\n...\n...", [0, 0], [2, 2], { diagonals: true })).toBe("1,1 2,2");
    expect(path(".#\n..", [0, 0], [1, 1], { diagonals: true })).toBe("0,1 1,1");
  });

  test("is empty at its goal, and missing for a goal in a wall or off the map", () => {
    const goals = [
      [0, 0],
      [1, 0],
      [5, 0],
    ];
    expect(goals.map((goal) => path(".#", [0, 0], goal))).toEqual(["", undefined, undefined]);
  });
});

describe("spawning", () => {
  class Door extends Body {
    static validators = { colour: v.picklist(["red", "blue"]) };
    colour = "red";
    speed = 1;
    key = 0;
    home = new Vector();
    look = { glow: false, size: 1 };
    wait = new Timer(1);
    corners = 0;

    spawned(object) {
      this.corners = object.points.length;
    }
  }

  function spawn(objects, kinds = { Door, Walker, Block, Region: null }) {
    const size = { width: 9, height: 9, tilewidth: 16, tileheight: 16 };
    const layers = [{ type: "objectgroup", offsetx: 1, objects }];
    const map = readTiled("m.json", { "m.json": JSON.stringify({ ...size, layers }) });
    return World.start(gameOn(map, (step, tiles) => tiles.spawn(step, kinds), { kinds: { Door } }));
  }
  const door = (...properties) => ({ id: 7, name: "gate", type: "Door", x: 4, y: 5, properties });

  test("sets places, sizes, fields and links", () => {
    const world = spawn([
      {
        ...door(
          { name: "colour", value: "blue" },
          { name: "key", type: "object", value: 9 },
          { name: "home", type: "object", value: 9 },
          { name: "look", type: "class", value: { size: 3 } },
        ),
        polyline: [
          { x: 0, y: 0 },
          { x: 5, y: 5 },
        ],
      },
      { id: 8, type: "Walker", x: 0, y: 0, width: 32, height: 32 },
      { id: 9, class: "Block", x: 19, y: 40, width: 40, height: 10 },
      { id: 10, type: "Region" },
      { id: 11 },
    ]);
    const block = world.first(Block);
    expect(block).toMatchObject({ x: 40, y: 45, width: 40, height: 10 });
    expect([world.first(Walker).width, feetOf(world.first(Walker))]).toEqual([10, 32]);
    expect(loadWorld(world.game, world.save()).first(Door)).toMatchObject({
      x: 5,
      colour: "blue",
      key: block.id,
      home: new Vector(40, 45),
      look: { glow: false, size: 3 },
      corners: 2,
    });
  });

  test.each([
    [{ name: "sped", type: "int", value: 2 }, '"sped": "Door" has no such field'],
    [{ name: "speed", value: "2" }, '"speed": expected a number, found "2"'],
    [{ name: "colour", value: "green" }, '"colour": Invalid type'],
    [{ name: "look", type: "class", value: { glow: 1 } }, '"look.glow": expected true or false'],
    [{ name: "key", type: "object", value: 99 }, '"key": there is no object 99'],
    [{ name: "id", type: "int", value: 1 }, '"id": "Door" has no such field'],
    [{ name: "__proto__", type: "class", value: {} }, '"__proto__": "Door" has no such field'],
  ])("refuses the property %j", (property, reason) => {
    expect(() => spawn([door(property)])).toThrow(
      `m.json, object 7 "gate" at 5, 5: property ${reason}`,
    );
  });

  test.each([
    [90, { x: 53, y: 84, width: 96, height: 8 }],
    [180, { x: 97, y: 32, width: 8, height: 96 }],
    [-90, { x: 149, y: 76, width: 96, height: 8 }],
    [270, { x: 149, y: 76, width: 96, height: 8 }],
  ])("keeps a solid upright when its object is turned by %d", (rotation, box) => {
    const world = spawn([{ id: 1, type: "Block", x: 100, y: 80, width: 8, height: 96, rotation }]);
    expect(world.first(Block)).toMatchObject({ ...box, angle: 0 });
  });

  test("stands a mover that is turned on its object's lowest edge", () => {
    const turned = { id: 1, type: "Walker", x: 50, y: 20, width: 40, height: 16, rotation: 90 };
    const walker = spawn([turned]).first(Walker);
    expect([walker.width, walker.height, walker.angle, feetOf(walker)]).toEqual([14, 10, 0, 60]);
  });

  test.each(["Block", "Walker"])("refuses a %s at any other angle", (type) => {
    expect(() => spawn([{ id: 1, type, x: 4, y: 5, width: 8, height: 9, rotation: 30 }])).toThrow(
      `m.json, object 1 at 5, 5: "${type}" is an upright box: expected a rotation that is a multiple of 90, found 30`,
    );
  });

  test("does not turn a box with the line that it is drawn as", () => {
    const polyline = [0, 9].map((x) => ({ x, y: 0 }));
    for (const rotation of [30, 90]) {
      const world = spawn([{ id: 1, type: "Walker", polyline, rotation }]);
      expect(world.first(Walker)).toMatchObject({ width: 10, height: 14, angle: 0 });
    }
  });

  describe("links within classes and lists", () => {
    class Lock extends Body {
      static validators = { keys: v.array(v.number()) };
      wiring = { to: 0, count: 0, far: { at: new Vector(), home: new Vector(1, 2) } };
      keys = [];
      stops = [new Vector()];
    }
    const link = (name, value) => tag("property", { name, type: "object", value });
    const members = (name, ...all) =>
      tag("property", { name, type: "class" }, tag("properties", {}, all));
    const list = (name, ...ids) =>
      tag(
        "property",
        { name, type: "list" },
        ids.map((value) => tag("item", { type: "object", value })),
      );

    function locks(...properties) {
      const objects = [
        tag("object", { id: 50, type: "Lock" }, tag("properties", {}, properties)),
        tag("object", { id: 70, type: "Lock", x: 5, y: 6 }),
      ];
      const data = readTiled("m", { m: map({}, tag("objectgroup", {}, objects)) });
      const game = gameOn(data, (step, tiles) => tiles.spawn(step, { Lock }), { kinds: { Lock } });
      // The second start would go wrong if the first had changed the map.
      World.start(game);
      return loadWorld(game, World.start(game).save()).every(Lock);
    }

    test("give ids and places", () => {
      const count = tag("property", { name: "count", type: "int", value: 70 });
      const far = members("far", link("at", 70), link("home", 0));
      const wiring = members("wiring", link("to", 70), count, far);
      const [lock, other] = locks(wiring, list("keys", 70, 0), list("stops", 50, 70));
      expect(lock).toMatchObject({
        wiring: { to: other.id, count: 70, far: { at: new Vector(5, 6), home: new Vector(1, 2) } },
        keys: [other.id, 0],
        stops: [new Vector(), new Vector(5, 6)],
      });
    });

    test("are checked", () => {
      expect(() => locks(members("wiring", link("to", 99)))).toThrow(
        'property "wiring.to": there is no object 99',
      );
    });
  });

  test("refuses a class that is not listed", () => {
    expect(() => spawn([{ ...door(), type: "constructor" }])).toThrow(
      'expected a class among Door, Walker, Block, Region, found "constructor"',
    );
  });
});
