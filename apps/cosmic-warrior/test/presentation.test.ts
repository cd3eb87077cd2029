import { sceneOf, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import warrior, { Champion, type GameState, sightOf } from "@cosmic/warrior";
import { expect, test } from "vitest";
import type { ChampionPilot } from "../src/bots/champion-pilot.ts";
import { ask } from "../src/observation/sight.ts";
import { scene, small } from "./scenes.ts";

const start = (map: GameState, duel = false) => World.start(warrior, { setup: { map, duel } });

const wordsOn = (world: World) =>
  sceneOf(world).hud.flatMap(({ shape }) => (shape.type === "text" ? [shape.text] : []));

/** How much the spaceship's hull is enlarged on screen. */
const shipScale = (world: World) => sceneOf(world).marks.find(({ layer }) => layer === 2)!.scale;

test("the dashboard shows the score, the fuel and each warning for a while", () => {
  const world = start(scene({ fuel: 400, score: 250 }));
  expect(wordsOn(world)).toEqual(["SCORE 250", "FUEL 400"]);
  run(world, 100);
  expect(wordsOn(world)).toEqual(["SCORE 250", "FUEL 300", "75% FUEL"]);
  run(world, 60);
  expect(wordsOn(world)).toEqual(["SCORE 250", "FUEL 240"]);
  run(world, 231);
  expect(wordsOn(world)).toContain("TOO LOW TO SHOOT");
});

test.each([false, true])("on a large map the spaceship keeps its size (duel: %s)", (duel) => {
  const wide = start(scene({ width: 2000, height: 1500 }), duel);
  expect(shipScale(wide) / shipScale(start(scene(), duel))).toBeGreaterThanOrEqual(0.74);
});

test.each([
  [1, 1],
  [60, 50],
  [100_000, 10],
  [1e12, 1e12],
])("a map of %d by %d is drawn with a modest number of marks", (width, height) => {
  const world = start(scene({ width, height, asteroids: [small(30, 30)] }));
  world.step({ fire: true });
  expect(sceneOf(world).marks.length).toBeLessThan(50_000);
});

test("the champion pilot plays the champion's moves, and draws its path", async () => {
  const world = start(scene({ fuel: 30, asteroids: [small(700, 200, 90)] }));
  const pilot = warrior
    .menu!.pilots!.find(({ label }) => label === "Champion")!
    .create() as ChampionPilot;
  const champion = new Champion();
  for (let frame = 0; frame < 5; frame++) {
    const flags = await pilot.decide(world, 0);
    expect(flags).toEqual(ask(champion, sightOf(world)));
    world.step(flags);
  }
  expect(champion.plannedPath.length).toBeGreaterThan(0);
  expect(pilot.draw!()).toMatchObject(champion.plannedPath.map((placement) => ({ placement })));
});
