import { readFileSync } from "node:fs";
import { loadWorld, World } from "@cosmic/core";
import { arrange, checkGame, run, runUntil } from "@cosmic/core/testing";
import { DialogueBox } from "@cosmic/story";
import { Passage } from "@cosmic/story/tiles";
import { Compiler } from "inkjs/full";
import { expect, test } from "vitest";
import compiled from "./assets/bellwether.ink.json" with { type: "json" };
import { autopilot } from "./autopilot.ts";
import { Cheese } from "./cheese.ts";
import { Enemy } from "./enemies.ts";
import game from "./game.ts";
import { Place } from "./place.ts";
import { heroOf, inkOf, Scene, Talk } from "./talk.ts";
import { Chest } from "./things.ts";

/** Leaves out the opening scene. */
function goTo(world, to, at) {
  arrange(world, (step) => {
    for (const scene of step.every(Scene)) step.remove(scene);
    new Place().enter(step, { to, at });
  });
  readOn(world);
  return world;
}

function readOn(world) {
  const isAsking = () => world.choices().some(({ role }) => !role);
  runUntil(world, () => !world.first(DialogueBox) || isAsking(), { driver: { pick: "next" } });
}

test("the autopilot brings the bell home by the controls, with a reload at every door", () => {
  let world = World.start(game, { seed: 0 });
  const rooms = new Set();
  while (!world.ending && world.steps < 30_000) {
    const room = world.first(Place);
    rooms.add(room.name);
    world.step(autopilot(world));
    if (world.first(Place) !== room) world = loadWorld(game, world.save());
  }
  expect([world.ending?.outcome, rooms.size]).toEqual(["won", 8]);
  expect(inkOf(world).get("ending")).toBe("earmuffs");
});

test("it saves, rolls back and replays through a cut-scene and a door", () => {
  const driver = (world) =>
    world.first(Scene) ? { pick: world.choices().at(-1)?.id ?? null } : autopilot(world);
  const world = checkGame(game, { steps: 160, driver, trusts: ["inkjs"] });
  expect(world.first(Place).name).toBe("village");
});

test("the start menu shows the village, with nothing to read or skip", () => {
  const world = World.start(game, { setup: game.menu.attract });
  run(world, 120);
  expect([world.first(Place).name, world.choices()]).toEqual(["village", []]);
});

test("the hero's name is only ever text", () => {
  const world = World.start(game);
  readOn(world);
  world.step({ pick: "type\n <coin> " });
  world.step();
  expect(world.prompt()).toMatch(/^Gran: coin! Of course/);
});

test("the lake is found again as it was left", () => {
  const world = goTo(World.start(game), "lake", "north");
  world.first(Chest).isOpen = true;
  arrange(world, (step) => step.remove(step.first(Enemy)));
  const state = () => [world.first(Chest).isOpen, world.every(Enemy).length];
  const left = state();
  goTo(world, "meadow", "west");
  goTo(world, "lake", "north");
  expect(state()).toEqual(left);
});

test("a cheese rolls until it meets a table, and Grub puts it back", () => {
  const world = goTo(World.start(game), "pantry", "door");
  const cheese = world.every(Cheese)[2];
  Object.assign(heroOf(world), { x: cheese.x - 16, y: cheese.y, facing: 0 });
  run(world, 60, { act: true });
  expect(cheese.position.minus(cheese.home)).toMatchObject({ x: 64, y: 0 });
  arrange(world, (step) => step.add(new Talk(), { knot: "Grub" }));
  readOn(world);
  world.step({ pick: world.choices()[0].id });
  expect(cheese.position).toEqual(cheese.home);
});

test("the hero steps round the corner of a doorway", () => {
  const world = goTo(World.start(game), "meadow", "north");
  Object.assign(heroOf(world), { x: 273, y: 40 });
  runUntil(world, () => world.first(Passage), { driver: { walk: { x: 0, y: -1 } }, limit: 60 });
  expect(heroOf(world).x).toBeGreaterThanOrEqual(277);
});

test("the compiled story is the one that is written in words/", () => {
  const source = readFileSync(new URL("../words/bellwether.ink", import.meta.url), "utf8");
  expect(JSON.parse(new Compiler(source).Compile().ToJson())).toEqual(compiled);
});
