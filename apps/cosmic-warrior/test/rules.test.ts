import { World } from "@cosmic/core";
import { checkGame } from "@cosmic/core/testing";
import warrior, { generateMap, SpaceObject, stateOf } from "@cosmic/warrior";
import { expect, test } from "vitest";
import { large, play, scene, small } from "./scenes.ts";

test("shots are judged in the asteroids' order, and all of them before any crash", () => {
  const { news } = play(
    scene({
      fuel: 1,
      asteroids: [small(440, 300, 0, 1), large(700, 100, 0, 2), small(200, 100, 0, 3)],
      bullets: [
        { x: 170, y: 100, angle: 0, id: 8 },
        { x: 670, y: 100, angle: 0, id: 9 },
      ],
    }),
  );
  expect(news).toEqual([
    "Score: 100 \t [Bullet 9 has shot asteroid 2]",
    "Score: 250 \t [Bullet 8 has shot asteroid 3]",
    "Score: 150 \t [Spaceship collided with asteroid 1]",
    "Added asteroid 50",
    "Added asteroid 51",
    "Added asteroid 52",
  ]);
});

test("a fuel warning comes after a frame's collisions, or with fuelFirst before them", () => {
  const state = scene({ fuel: 4, asteroids: [small(440, 300)] });
  const crash = ["Score: -100 \t [Spaceship collided with asteroid 0]", "Added asteroid 50"];
  const warning = "75% fuel warning: 3 remaining";
  expect(play(state).messages.slice(0, 3)).toEqual([...crash, warning]);
  expect(play(state, "", { fuelFirst: true }).messages.slice(0, 3)).toEqual([warning, ...crash]);
});

test("one frame can pass all three warnings", () => {
  const warnings = [75, 50, 25].map((percent) => `${percent}% fuel warning: 0 remaining`);
  expect(play(scene({ fuel: 1 })).messages).toEqual(warnings);
});

test.each([0, -5])("a game that starts with %i fuel has no frames", (fuel) => {
  const state = scene({ fuel, score: 70 });
  const { frames, messages, score, engine } = play(state);
  expect({ frames, messages, score }).toEqual({ frames: 0, messages: [], score: 70 });
  expect(engine.state).toEqual(state);
});

test("new bullets are numbered from above the highest imported one", () => {
  const bullets = [41, 7].map((id) => ({ x: 0, y: 0, angle: 0, id }));
  const { news } = play(scene({ fuel: 10, bullets, asteroids: [small(500, 300)] }), "0001");
  expect(news[0]).toBe("Score: 150 \t [Bullet 42 has shot asteroid 0]");
});

test("of two asteroids with one id, only the one that is hit goes", () => {
  const asteroids = [small(100, 500, 0, 7), small(440, 300, 0, 7)];
  expect(play(scene({ fuel: 1, asteroids })).engine.state.asteroids).toEqual([
    small(103, 500, 0, 7),
    small(100, 40, 0, 50),
  ]);
});

test("a crowd of asteroids keeps its order", () => {
  const asteroids = Array.from({ length: 200 }, (_, id) => small(470 - id / 5, 300, 0, id));
  const { news, outcome } = play(scene({ asteroids, upcoming: [] }));
  const crashed = news.slice(0, -1).map((line) => Number(/asteroid (\d+)/.exec(line)![1]));
  expect(crashed).toEqual(asteroids.map(({ id }) => id));
  expect([news.at(-1), outcome]).toEqual([
    "Error: no more asteroids available",
    "out-of-asteroids",
  ]);
});

test("100,000 upcoming asteroids can all be played", () => {
  const upcoming = Array.from({ length: 100_000 }, (_, id) => small(440, 300, 0, id));
  const map = scene({ fuel: 1e6, asteroids: [small(440, 300)], upcoming });
  const world = World.start(warrior, { setup: { map } });
  while (!world.ending) world.step();
  expect([world.steps, world.score()]).toEqual([100_001, -10_000_100]);
});

test.each([
  [450.25, "450.2"],
  [450.75, "450.8"],
  [-0.25, "-0.2"],
  [-0.04, "-0.0"],
  [-0, "-0.0"],
  [0.35, "0.3"],
  [1e22, "10000000000000000000000.0"],
])("%d prints as Python prints it, %s", (x, printed) => {
  expect(`${new SpaceObject(x, 0, 900, 600, 0, "bullet", 1)}`).toBe(`bullet ${printed},0.0,0,1`);
});

test("landing on a negative multiple of the width gives 0.0, with no sign", () => {
  const ship = new SpaceObject(-910, 5, 900, 600, 0, "spaceship", 0);
  ship.moveForward();
  expect(`${ship}`).toBe("spaceship 0.0,5.0,0,0");
});

test("with no map given, the game plays the one generated from its seed", () => {
  expect(stateOf(World.start(warrior, { seed: 7 }))).toEqual(generateMap(7, "complex"));
});

test("a bot's observation shows nothing of the upcoming asteroids", () => {
  const seen = [scene(), scene({ upcoming: [] })].map((map) =>
    JSON.stringify(warrior.observe!(World.start(warrior, { setup: { map } }), 0)),
  );
  expect(seen[0]).toBe(seen[1]);
  expect(JSON.parse(seen[0]!)).toMatchObject({ spaceship: { x: 450, width: 900 }, fuel: 100 });
});

test("the game is deterministic, and survives a reload before every frame", () => {
  expect(checkGame(warrior, { seed: 7 }).ending?.outcome).toBe("out-of-fuel");
  checkGame(warrior, {
    setup: { map: "deep-field", fuelFirst: true },
    driver: "random",
    steps: 200,
  });
});
