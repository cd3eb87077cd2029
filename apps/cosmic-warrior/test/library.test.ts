import { Playback, World } from "@cosmic/core";
import warrior, {
  Engine,
  greedy,
  namedMap,
  type Player,
  runGame,
  SpaceObject,
  scriptedPlayer,
  sightOf,
} from "@cosmic/warrior";
import { expect, test } from "vitest";
import { flagsOf } from "../src/course/player.ts";
import { ask } from "../src/observation/sight.ts";
import { play, scene, small } from "./scenes.ts";

const belt = namedMap("the-belt");

test("a player that meddles with what it is handed changes nothing", () => {
  const vandal: Player = {
    action(spaceship, asteroids, bullets) {
      for (const object of [spaceship, ...asteroids, ...bullets]) object.x = object.angle = 1;
      asteroids.length = bullets.length = 0;
      return [true, false, false, true];
    },
  };
  const engines = [vandal, { action: () => ({ thrust: true, fire: true }) }].map(
    (player) => new Engine(belt, player),
  );
  for (const engine of engines) engine.runGame();
  expect(engines[0]!.state).toEqual(engines[1]!.state);
  expect(belt).toEqual(namedMap("the-belt"));
});

test("a display sees the end of every frame, and then the final score", () => {
  const calls: string[] = [];
  play(scene({ fuel: 2, score: 9, asteroids: [small(0, 0)] }), "1000", {
    display: {
      updateFrame: (...shown) => calls.push(shown.join(" | ")),
      finish: (score) => calls.push(`finish ${score}`),
    },
  });
  expect(calls).toEqual([
    "spaceship 460.0,300.0,0,0 | asteroid_small 3.0,0.0,0,0 |  | 9 | 1",
    "spaceship 460.0,300.0,0,0 | asteroid_small 6.0,0.0,0,0 |  | 9 | 0",
    "finish 9",
  ]);
});

test("a player that waits plays the same game, but only with runGameAsync", async () => {
  const slow = {
    action: async (...sight: Parameters<Player["action"]>) => greedy.action(...sight),
  };
  expect(await new Engine(belt, slow).runGameAsync()).toEqual(runGame(belt, greedy));
  expect(() => new Engine(belt, slow).runGame()).toThrow("use runGameAsync");
});

test.each([undefined, null, "fire", [true]])("%j is not an action", (answer) => {
  expect(() => runGame(belt, { action: () => answer as never })).toThrow("expected an action");
});

test("an invalid state is refused, naming the field", () => {
  expect(() => runGame(scene({ asteroids: [small(0, 0, 1.5)] }), greedy)).toThrow(
    "asteroids[0].angle",
  );
});

test("a recorded game replays to the same score", () => {
  const engine = new Engine(belt, greedy, { record: true });
  const { score, frames } = engine.runGame();
  const playback = new Playback(warrior, engine.saveReplay());
  playback.seek(playback.lastStep);
  expect([playback.world.score(), playback.world.steps]).toEqual([score, frames]);
});

test("the greedy bot scores well, and seldom wastes a shot", () => {
  const hits: string[] = [];
  const { score, frames } = runGame(belt, greedy, {
    print: (line) => line.includes("has shot") && hits.push(line),
  });
  expect(score).toBeGreaterThan(3000);
  expect(hits.length).toBeGreaterThan((0.8 * (belt.fuel - frames)) / 2);
});

test("a sight that has been through JSON gets the same answer", () => {
  const sight = sightOf(World.start(warrior, { seed: 3 }));
  const copy = JSON.parse(JSON.stringify(sight));
  expect(flagsOf(ask(greedy, copy))).toEqual(ask(greedy, sight));
});

test("distances and turns go the short way round the map", () => {
  const ship = new SpaceObject(890, 300, 900, 600, 90, "spaceship", 0);
  expect(ship.distanceTo({ x: 10, y: 300 })).toBe(20);
  expect(ship.angleTo({ x: 10, y: 300 })).toBe(-90);
  ship.turnRight();
  expect([ship.angle, ship.position]).toEqual([75, { x: 890, y: 300 }]);
});

test("commands may have CRLF, blank lines, spaces and commas", () => {
  const state = scene({ fuel: 3 });
  const after = (text: string) => {
    const engine = new Engine(state, scriptedPlayer(text));
    engine.runGame();
    return engine.state.spaceship;
  };
  expect(after("\uFEFF1 0 0 0\r\n\r\n0,1,0,0 \r\n0100")).toEqual({
    x: 460,
    y: 300,
    angle: 30,
    id: 0,
  });
});

test("commands that are malformed or run out get an error that names the line", () => {
  expect(() => scriptedPlayer("0000\n\n0020\n")).toThrow(/line 3.*found "0020"/);
  expect(() => runGame(belt, scriptedPlayer("0000\n0000\n"))).toThrow(/ran out.*line 3/);
});
