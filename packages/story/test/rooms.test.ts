import { Body, bounded, Camera, choice, defineGame, sceneOf, World } from "@cosmic/core";
import { arrange, checkGame, run, runUntil } from "@cosmic/core/testing";
import { act, Cutscene, say, walk } from "@cosmic/story";
import { Door, Passage, Room, spot } from "@cosmic/story/tiles";
import { readTiled, TileMap } from "@cosmic/tiles";
import { expect, test } from "vitest";
import { reload } from "./support.ts";

class Hero extends Body {
  radius = 2;
}

class Chest extends Body {
  isOpen = false;
}

const object = (id, type, x, name = "", properties = {}) => ({
  ...{ id, type, name, x, y: 0, width: 16, height: 16 },
  properties: Object.entries(properties).map(([name, value]) => ({ name, type: "string", value })),
});

function mapOf(cells, objects) {
  const size = { width: cells.length, height: 1 };
  const tiles = { name: "plants", image: "plants.png", imagewidth: 32, imageheight: 16 };
  const grid = { tilewidth: 16, tileheight: 16 };
  const map = {
    ...{ type: "map", orientation: "orthogonal", ...size, ...grid },
    tilesets: [{ firstgid: 1, tilecount: 2, columns: 2, ...tiles, ...grid }],
    layers: [
      { id: 1, type: "tilelayer", name: "Ground", ...size, data: cells },
      { id: 2, type: "objectgroup", name: "Things", objects },
    ],
  };
  return readTiled("room.tmj", { "room.tmj": JSON.stringify(map), "plants.png": "plants.png" });
}

/** A row of rooms, each with a door to the next. */
function house(count, { isUpdated = false, at = "west", script = [], rate = 60 } = {}) {
  const maps = {};
  for (let n = 0; n < count; n++) {
    maps[`room ${n}`] = mapOf(
      [1, 1, 1, 1, 1, ...(isUpdated ? [2] : [])],
      [
        ...(isUpdated ? [object(9, "Chest", 48)] : []),
        object(1, "Door", 0, "west", { to: `room ${(n + count - 1) % count}`, at: "east" }),
        object(2, "Door", 64, "east", { to: `room ${(n + 1) % count}`, at, effect: "wipe left" }),
        object(3, "Chest", 32, "chest"),
      ],
    );
  }
  class Place extends Room {
    maps() {
      return maps;
    }

    spawns() {
      return { Door, Chest };
    }

    travellers() {
      return [Hero];
    }
  }
  return defineGame({
    name: "house",
    rate,
    space: bounded(40, 16),
    kinds: { Place, Door, Passage, TileMap, Hero, Chest, Camera, Cutscene },
    resources: { maps, script },
    controls: { pick: choice() },
    start(step) {
      step.add(new Camera()).follow(step.add(new Hero(), { vx: 120 }), { lag: 1 });
      new Place().enter(step, { to: "room 0", at: "west" });
    },
  });
}

const goTo = (world, name) =>
  runUntil(world, () => world.first(Room).name === name, { limit: 200 });

test("a door leads to a named place behind a wipe, and does not send the hero back", () => {
  const world = World.start(house(3));
  goTo(world, "room 1");
  expect(sceneOf(world).hud).toMatchObject([{ x: 20, alpha: 1 }]);
  expect([world.first(Hero).x, world.first(Camera).position.x]).toEqual([8, 8]);
  world.first(Hero).vx = 0;
  run(world, 120);
  expect([world.first(Room).name, world.first(Passage)]).toEqual(["room 1", undefined]);
});

test("going to and fro saves, rolls back and replays", () => {
  expect(checkGame(house(2), { steps: 150, driver: {} }).first(Room).entries).toBe(2);
});

test("in a game of turns, a door takes no turns of its own", () => {
  const world = World.start(house(2, { rate: "turns" }));
  world.first(Hero).vx = 32;
  run(world, 2);
  expect([world.first(Room).name, world.first(Passage)]).toEqual(["room 1", undefined]);
});

test("a door that leads nowhere is refused when its room starts", () => {
  expect(() => World.start(house(2, { at: "wets" }))).toThrow(/door 2.*"wets"; it has west, east/);
});

test("a cut-scene goes on in the next room, skipped or not", () => {
  const script = [
    act((step) => step.first(Room).travel(step, { to: "room 1", at: "east" })),
    walk(Hero, spot("chest")),
  ];
  for (const isSkipping of [false, true]) {
    const world = World.start(house(2, { script }));
    arrange(world, (step) => step.add(new Cutscene(), { script, isSkipping }));
    runUntil(world, () => !world.first(Cutscene), { limit: 200 });
    expect([world.first(Room).name, world.first(Hero).x]).toEqual(["room 1", 40]);
  }
});

test("a cut-scene that begins behind a door's wipe does not keep the picture covered", () => {
  const script = [say("Mara", "Welcome.")];
  const world = World.start(house(2, { script }));
  goTo(world, "room 1");
  arrange(world, (step) => step.add(new Cutscene(), { script }));
  run(world, 30);
  expect([world.first(Passage), world.prompt()]).toEqual([undefined, "Mara: Welcome."]);
});

test("a hundred visited rooms are as they were left, after an update to every map", () => {
  const before = World.start(house(100));
  const bush = { x: 24, y: 8 };
  for (let n = 0; n < 100; n++) {
    goTo(before, `room ${n}`);
    before.first(Chest).isOpen = n % 2 === 0;
    if (n % 3 === 0) before.first(TileMap).setTile(before, bush, null);
  }
  const world = reload(before, house(100, { isUpdated: true }));
  for (let n = 0; n < 100; n++) {
    goTo(world, `room ${n}`);
    expect(world.every(Chest).map(({ isOpen }) => isOpen)).toEqual([n % 2 === 0, false]);
    expect(!world.first(TileMap).cellAt(world, bush)).toBe(n % 3 === 0);
    expect(world.space.width).toBe(96);
  }
});
