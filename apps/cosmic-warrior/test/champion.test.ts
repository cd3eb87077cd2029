import { expect, test } from "vitest";
import {
  Champion,
  Engine,
  type GameState,
  generateMap,
  greedy,
  runGame,
  sightOf,
} from "../src/index.ts";
import { ask } from "../src/observation/sight.ts";

const quick = () => new Champion({ nodes: 150 });
const complex = (seed: number, changes: Partial<GameState> = {}) => ({
  ...generateMap(seed, "complex"),
  fuel: 150,
  ...changes,
});
const rock = (x: number, y: number, angle: number, id = 0) =>
  ({ type: "asteroid_small", x, y, angle, id }) as const;

function messagesOf(map: GameState) {
  const messages: string[] = [];
  const { score } = new Engine(map, quick(), { print: (line) => messages.push(line) }).runGame();
  return { score, messages: messages.join("\n") };
}

test("it outscores the greedy bot even when it barely thinks", () => {
  const maps = [1, 2, 3].map((seed) => complex(seed));
  const champion = maps.reduce((sum, map) => sum + runGame(map, quick()).score, 0);
  const rival = maps.reduce((sum, map) => sum + runGame(map, greedy).score, 0);
  expect(champion).toBeGreaterThan(1.1 * rival);
});

test("it plays the same game every time, and never fires on an empty tank", () => {
  const first = messagesOf(complex(4));
  expect(messagesOf(complex(4))).toEqual(first);
  expect(first.messages).not.toContain("Cannot shoot");
});

test("asteroids that share an id are still told apart", () => {
  const map = complex(5);
  const alike = (list: GameState["asteroids"]) => list.map((asteroid) => ({ ...asteroid, id: 0 }));
  const twins = { ...map, asteroids: alike(map.asteroids), upcoming: alike(map.upcoming) };
  expect(messagesOf(twins).score).toBe(messagesOf(map).score);
});

test("it leaves an asteroid to the bullet that is already on its way", () => {
  const bullets = [{ x: 450, y: 50, angle: 270, id: 0 }];
  const { world } = new Engine(complex(1, { asteroids: [rock(450, 195, 270)], bullets }), greedy);
  expect(ask(quick(), sightOf(world)).fire).toBe(false);
});

test("with too little fuel to shoot, it gets out of the way", () => {
  const map = complex(1, { fuel: 9, asteroids: [rock(450, 250, 270), rock(495, 300, 180, 1)] });
  expect(messagesOf(map).messages).not.toContain("collided");
});

test("the spaceship follows the planned path until something new appears", () => {
  const { world } = new Engine(complex(1, { asteroids: [rock(50, 50, 0)] }), greedy);
  const champion = quick();
  world.step(ask(champion, sightOf(world)));
  for (const point of champion.plannedPath.slice(0, 10)) {
    expect(sightOf(world).spaceship.position).toEqual(point);
    expect(champion.plannedPath[0]).toEqual(point);
    world.step(ask(champion, sightOf(world)));
  }
  expect(champion.plannedPath.length).toBeGreaterThan(10);
});

test.each([
  ["no asteroids", { asteroids: [] }],
  ["a map smaller than the spaceship", { width: 7, height: 5 }],
  ["a vast map", { width: 1e9, height: 1e9 }],
  [
    "a spaceship off the map at an odd angle",
    { spaceship: { x: -5000, y: 9000, angle: -7, id: 0 } },
  ],
])("it plays to the end with %s", (_, changes) => {
  expect(runGame(complex(1, { fuel: 40, ...changes }), quick()).frames).toBeGreaterThan(0);
});

test("it scores among more asteroids than a plan can follow", () => {
  const map = generateMap(1, "large");
  const crowd = { ...map, fuel: 60, asteroids: map.upcoming.slice(0, 60), upcoming: map.asteroids };
  expect(runGame(crowd, quick()).score).toBeGreaterThan(500);
});

test("a budget must be positive", () => {
  expect(() => new Champion({ nodes: 0 })).toThrow("expected a positive number of nodes, found 0");
});
