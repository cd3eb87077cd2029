import {
  Body,
  bounded,
  Camera,
  defineGame,
  Level,
  loadWorld,
  Random,
  Vector,
  World,
} from "@cosmic/core";
import { arrange } from "@cosmic/core/testing";
import { asciiMap, TileMap } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { tiledMap } from "./support/editable-maps.ts";

class Hero extends Body {}
class Coin extends Body {}
class Door extends Body {
  key = 0;
}
class Chest extends Body {
  door = 0;
}
class Lift extends Body {
  stops = [new Vector()];
  way = new Vector();
  top = 0;

  spawned({ points, y }) {
    this.stops = points.map(({ x, y }) => new Vector(x, y));
    this.way = this.stops[1].minus(this.stops[0]);
    this.top = y;
  }
}

const at = (column, row) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const link = (name, value) => [{ name, type: "object", value }];
const refusal = (words) =>
  expect.objectContaining({ reason: "mismatch", message: expect.stringContaining(words) });

function build(map, table = { Hero, Coin }, more = {}) {
  const kinds = Object.values(table).flatMap((kind) => (kind ? [[kind.name, kind]] : []));
  return defineGame({
    name: "update",
    space: bounded(4000, 4000),
    resources: { map },
    start: (step) => step.add(new TileMap(), { map }).spawn(step, table),
    ...more,
    kinds: { TileMap, ...Object.fromEntries(kinds), ...more.kinds },
  });
}

const LEGEND = {
  "#": { solid: true },
  H: { type: "Ladder" },
  "@": { object: "Hero" },
  o: { object: "Coin" },
  C: { object: "chest" },
};
const ascii = (rows, legend = LEGEND, tileSize = 16) => asciiMap(rows, { tileSize, legend });
const ground = {
  tilesets: ["rock"],
  layers: [{ id: 1, name: "ground", cells: { "0,0": "rock#0" } }],
};

function saved(game, change = () => {}) {
  const world = World.start(game);
  arrange(world, (step) => change(step, step.first(TileMap)));
  return world.save();
}

describe("objects", () => {
  const takeCoin = (step) => step.remove(step.first(Coin));

  test.each([
    ["had no such object", "@oo.", { Hero, Coin }],
    ["left it alone", "@ooC", { Hero, Coin, chest: null }],
  ])("of a new class appear, where the old build %s, and only once", (_, rows, table) => {
    const game = build(ascii("@ooC\no"), { Hero, Coin, chest: Chest });
    const world = loadWorld(game, saved(build(ascii(rows), table), takeCoin));
    const places = (it) => it.every(Body).map(({ x, y }) => `${x},${y}`);
    expect(places(world)).toEqual(["8,8", "40,8", "56,8", "8,24"]);
    arrange(world, (step) => step.remove(step.first(Chest)));
    expect(places(loadWorld(game, world.save()))).toEqual(["8,8", "40,8", "8,24"]);
  });

  test("are linked both ways with those that were there", () => {
    const door = { id: 5, type: "Door" };
    const old = build(tiledMap({ ...ground, objects: [door] }), { Door });
    const chest = { id: 2, type: "Chest", properties: link("door", 5) };
    const objects = [chest, { ...door, properties: link("key", 2) }];
    const world = loadWorld(build(tiledMap({ ...ground, objects }), { Door, Chest }), saved(old));
    expect(world.every(Body)).toMatchObject([
      { id: 2, key: 3 },
      { id: 3, door: 2 },
    ]);
  });

  test("that are moved in an ASCII map are not doubled", () => {
    const walked = saved(build(ascii("@oo.")), (step) => Object.assign(step.first(Hero), at(9, 9)));
    const world = loadWorld(build(ascii(".o.o\n@")), walked);
    expect(world.every(Body)).toMatchObject([at(9, 9), at(1, 0), at(3, 0)]);
  });

  test("that the rules leave alone stay so, with or without an update", () => {
    let isBeaten = true;
    const game = (rows, kinds) => {
      const map = ascii(rows);
      const start = (step) =>
        step.add(new TileMap(), { map }).spawn(step, { Coin, Hero: isBeaten ? null : Hero });
      return build(map, { Hero, Coin }, { start, kinds });
    };
    const save = saved(game("@o"));
    isBeaten = false;
    expect(loadWorld(game("@o"), save).save()).toBe(save);
    expect(loadWorld(game("@oo", { Chest }), save).every(Body)).toEqual([
      expect.any(Coin),
      expect.any(Coin),
    ]);
  });

  test("appear in a map that was spawned in play, by their names", () => {
    const game = (rows) => build(ascii(rows), { Hero, Coin }, { start() {} });
    const old = game("@");
    const save = saved(old, (step) =>
      step.add(new TileMap(), { ...old.resources }).spawn(step, { Hero }),
    );
    expect(loadWorld(game("@o"), save).every(Coin)).toHaveLength(1);
  });

  test("appear in a remembered room when it is entered again", () => {
    function game(rows) {
      const map = ascii(rows);
      class Vault extends Level {
        rememberAs() {
          return "vault";
        }

        start(step) {
          step.add(new TileMap(), { map }).spawn(step, { Coin, chest: Chest });
        }
      }
      class Road extends Level {}
      const start = (step) => step.enter(new Vault());
      return [build(map, { Coin, Chest }, { kinds: { Vault, Road }, start }), Vault, Road];
    }
    const [[old, , Road], [next, Vault]] = [game("oo"), game("ooC")];
    const away = saved(old, (step) => {
      takeCoin(step);
      step.enter(new Road());
    });
    const world = loadWorld(next, away);
    arrange(world, (step) => step.enter(new Vault()));
    expect(world.every(Body)).toMatchObject([at(1, 0), at(2, 0)]);
  });
});

describe("a save is refused, and not trimmed, by a build that", () => {
  const save = saved(build(ascii("###\n###")), (step, tiles) =>
    tiles.setTile(step, at(2, 1), "Ladder"),
  );

  test.each([
    ["lacks a changed cell", ascii("##\n##"), "has no cell 2, 1"],
    ["lacks a placed tile", ascii("###\n###", { "#": {} }), 'has no tile "H"'],
    [
      "has cells of another size",
      ascii("###\n###", LEGEND, 32),
      "were 16 by 16, and are now 32 by 32",
    ],
    ["lacks a changed layer", tiledMap(ground), 'has no tile layer "tiles"'],
  ])("%s", (_, map, words) => {
    expect(() => loadWorld(build(map), save)).toThrow(refusal(words));
  });

  test("has added a row at the top, so that every cell has another number", () => {
    const before = saved(build(ascii("@oo\n###")));
    const load = (rows) => () => loadWorld(build(ascii(rows)), before);
    expect(load("#..\n@oo\n###")).toThrow(refusal("has moved by 0, 1 cells"));
    expect(load("#@oo\n####")).toThrow(refusal("has moved by 1, 0 cells"));
    expect(load("@oo\n@oo\n###")).not.toThrow();
  });

  test("has done so to a map with no objects", () => {
    const rows = ["#####", "#...#", "#.#.#", "#####"];
    const before = saved(build(ascii(rows.join("\n"))));
    const load = (rows) => () => loadWorld(build(ascii(rows.join("\n"))), before);
    expect(load([".....", ...rows])).toThrow(refusal("has moved by 0, 1 cells"));
    expect(load(rows.map((row) => `##${row}`))).toThrow(refusal("has moved by 2, 0 cells"));
    expect(load([...rows, "#####"].map((row) => `${row.slice(0, -1)}..#`))).not.toThrow();
  });

  test("has given a layer's name and its id to different layers", () => {
    const dug = saved(build(tiledMap(ground)), (step, tiles) =>
      tiles.setTile(step, at(0, 0), null),
    );
    const layers = [
      { id: 1, name: "under", cells: {} },
      { id: 2, name: "ground", cells: {} },
    ];
    expect(() => loadWorld(build(tiledMap({ ...ground, layers })), dug)).toThrow(
      refusal("several"),
    );
  });
});

test("an older build keeps what a newer one dug and took", () => {
  const [older, newer] = [build(ascii("@..")), build(ascii("@o#"))];
  const save = saved(newer, (step, tiles) => {
    step.remove(step.first(Coin));
    tiles.setTile(step, at(2, 0), null);
  });
  expect(loadWorld(newer, loadWorld(older, save).save()).save()).toBe(save);
});

test("a field that holds a tile or an object follows it through an edit", () => {
  class Hand extends Body {
    tile = null;
    object = null;
  }
  const game = (rows, legend) => build(ascii(rows, legend), { Coin }, { kinds: { Hand } });
  const save = saved(game(".o"), (step, { map }) =>
    step.add(new Hand(), { tile: map.tile("Ladder"), object: map.objects[0] }),
  );
  const { tile, object } = loadWorld(game("oo", { "~": {}, ...LEGEND }), save).first(Hand);
  expect([tile.type, object.center]).toEqual(["Ladder", at(1, 0)]);
});

describe("when an infinite map grows up and to the left", () => {
  const polyline = [
    { x: 0, y: 0 },
    { x: 30, y: 0 },
  ];
  const objects = [{ id: 1, type: "Lift", x: 20, y: 40, polyline }];
  function game(cells, kinds = {}) {
    const layers = [{ id: 1, name: "ground", cells: { "0,0": "rock#0", ...cells } }];
    const map = tiledMap({ ...ground, infinite: true, layers, objects });
    return build(map, { Lift }, { kinds: { Camera, ...kinds } });
  }
  const grown = { "-1,-20": "rock#0" };

  test("bodies, cameras and the places that they took from the map move with it", () => {
    const save = saved(game({}), (step) => step.add(new Camera()).follow(step.first(Lift)));
    const world = loadWorld(game(grown), save);
    const place = new Vector(276, 552);
    expect(world.first(Camera).position).toEqual(place);
    expect(world.first(Lift)).toMatchObject({
      ...place,
      stops: [place, new Vector(306, 552)],
      way: new Vector(30, 0),
      top: 552,
    });
    expect(loadWorld(game({}), world.save()).save()).toBe(save);
  });

  test("a point that may be a place is refused, until its class says what to do", () => {
    class Pet extends Body {
      home = new Vector();
    }
    class Trained extends Pet {
      originMoved(by) {
        this.home = this.home.plus(by);
      }
    }
    const save = saved(game({}, { Pet }), (step) =>
      step.add(new Pet(), { home: new Vector(1, 2) }),
    );
    expect(() => loadWorld(game(grown, { Pet }), save)).toThrow(refusal("Pet.home may be a place"));
    expect(loadWorld(game(grown, { Pet: Trained }), save).first(Pet).home).toEqual(
      new Vector(257, 514),
    );
  });

  test.each(["homeX", "spawn_y", "left", "lastRow"])("so is a number called %s", (name) => {
    class Pet extends Body {
      memory = { [name]: 0, index: 0, timeLeft: 0 };
    }
    const reload = (memory) => {
      const save = saved(game({}, { Pet }), (step) => {
        Object.assign(step.add(new Pet()).memory, memory);
      });
      return loadWorld(game(grown, { Pet }), save).first(Pet).memory;
    };
    expect(() => reload({ [name]: 5 })).toThrow(refusal("Pet.memory may be a place"));
    expect(reload({ index: 5, timeLeft: 2 })).toEqual({ [name]: 0, index: 5, timeLeft: 2 });
  });

  test("a remembered room that cannot follow is refused on loading, and not at its door", () => {
    function withRooms(cells) {
      const { map } = game(cells).resources;
      class Pet extends Body {
        home = new Vector();
      }
      class Vault extends Level {
        rememberAs() {
          return "vault";
        }

        start(step) {
          step.add(new TileMap(), { map });
          step.add(new Pet(), { home: new Vector(1, 2) });
        }
      }
      class Road extends Level {}
      const start = (step) => step.enter(new Vault());
      return [build(map, {}, { kinds: { Vault, Road, Pet }, start }), Road];
    }
    const [old, Road] = withRooms({});
    const away = saved(old, (step) => step.enter(new Road()));
    expect(() => loadWorld(withRooms(grown)[0], away)).toThrow(refusal("Pet.home may be a place"));
  });
});

test.each(["ASCII", "Tiled", "infinite"])(
  "a save outlives random additions to a map: %s",
  (sort) => {
    const isAscii = sort === "ASCII";
    for (let seed = 0; seed < 25; seed++) {
      const random = new Random(seed);
      const insert = (list, item) => list.splice(random.integer(0, list.length), 0, item);
      const plan = { width: 5, height: 5, infinite: sort === "infinite", objects: [] };
      Object.assign(plan, {
        tilesets: ["a"],
        layers: [{ id: 1, name: "tiles", cells: { "0,0": "a#0" } }],
      });
      let serial = 1;
      const anyCell = () => [random.integer(0, plan.width - 1), random.integer(0, plan.height - 1)];
      const anyTile = () => `${random.pick(plan.tilesets)}#${isAscii ? 0 : random.integer(0, 3)}`;
      const coinAt = (place) => plan.objects.find(({ name }) => name === `${place}`);
      const edits = [
        () => (plan.width += random.integer(1, 20)),
        () => (plan.height += random.integer(1, 20)),
        () => insert(plan.tilesets, String.fromCharCode(0x100 + ++serial)),
        () => isAscii || insert(plan.layers, { id: ++serial, name: `L${serial}`, cells: {} }),
        () => isAscii || Object.assign(random.pick(plan.layers), { name: `renamed ${++serial}` }),
        () => (random.pick(plan.layers).cells[anyCell()] = anyTile()),
        () => {
          if (plan.infinite) plan.layers[0].cells[anyCell().map((it) => -1 - it)] = anyTile();
        },
        () => {
          const place = anyCell();
          const coin = { id: ++serial, type: "Coin", name: `${place}`, ...at(...place) };
          if (!coinAt(place)) insert(plan.objects, coin);
        },
      ];
      const signAt = (place) => (coinAt(place) ? "o" : (plan.layers[0].cells[place]?.[0] ?? "."));
      function release() {
        for (let count = 0; count < 8; count++) random.pick(edits)();
        if (!isAscii) return build(tiledMap(plan));
        const line = (_, row) =>
          Array.from({ length: plan.width }, (_, x) => signAt([x, row])).join("");
        const tiles = plan.tilesets.map((sign) => [sign, { type: `${sign}#0` }]);
        const rows = Array.from({ length: plan.height }, line).join("\n");
        return build(ascii(rows, { ...Object.fromEntries(tiles), o: { object: "Coin" } }));
      }

      let world = World.start(release());
      const [changed, taken] = [new Map(), new Set()];
      const inWorld = (place) =>
        new Vector(...Object.values(at(...place))).plus(world.first(TileMap).map.origin);
      const typeAt = (layer, place) =>
        world.first(TileMap).cellAt(world, inWorld(place), layer.name)?.tile.type ?? null;
      const cellOf = (body) => {
        const { x, y } = body.position.minus(world.first(TileMap).map.origin);
        return `${(x - 8) / 16},${(y - 8) / 16}`;
      };
      for (let round = 0; round < 4; round++) {
        for (let count = 0; count < 6; count++) {
          const [layer, place] = [random.pick(plan.layers), anyCell()];
          const [key, tile] = [`${layer.id} ${place}`, random.chance(0.4) ? null : anyTile()];
          if (changed.has(key) || typeAt(layer, place) === tile) continue;
          const isSet = world.first(TileMap).setTile(world, inWorld(place), tile, layer.name);
          if (isSet) changed.set(key, { layer, place, tile });
        }
        for (const coin of world.every(Coin).filter(() => random.chance(0.4))) {
          taken.add(cellOf(coin));
          arrange(world, (step) => step.remove(coin));
        }
        world = loadWorld(release(), world.save());

        const expected = [...changed.values()];
        expect(expected.map(({ layer, place }) => typeAt(layer, place))).toEqual(
          expected.map(({ tile }) => tile),
        );
        expect(world.first(TileMap).changes.count).toBe(changed.size);
        const left = plan.objects.map(({ name }) => name).filter((name) => !taken.has(name));
        expect(world.every(Coin).map(cellOf).sort()).toEqual(left.sort());
      }
    }
  },
);
