import { readFileSync } from "node:fs";
import { Body, loadWorld, Playback } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import { expect, test } from "vitest";
import { Hero, legend, MINE, released, releasedGame } from "./support/released-games.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
const typeAt = (world, column, row) =>
  world.first(TileMap).cellAt(world, { x: 16 * column + 8, y: 16 * row + 8 })?.tile.type;
const migrated = { version: 2, migrations: { 1() {} } };

class Chest extends Body {}
const withChest = { legend: { ...legend, C: { object: "Chest" } }, kinds: { Chest } };

test.each([...Object.keys(released), "continued-mine"])("%s replays bit for bit", (name) => {
  const { game } = released[name.replace("continued-", "")];
  const playback = new Playback(game, fixture(`${name}.replay`));
  expect(playback.isChecked).toBe(true);
  while (!playback.done) playback.step();
  expect(playback.world.steps).toBeGreaterThanOrEqual(90);
});

test("a released save opens, and once saved again it outlives edits to the map", () => {
  const world = loadWorld(released.mine.game, fixture("mine.save"));
  const cells = (it) => [typeAt(it, 2, 5), typeAt(it, 2, 6), typeAt(it, 5, 0)];
  expect(cells(world)).toEqual([undefined, "#", "Ladder"]);
  const rows = MINE.replace("@.", "@C").replaceAll("#\n", "#".repeat(30).concat("\n"));
  const later = loadWorld(releasedGame(rows, undefined, withChest), world.save());
  expect(cells(later)).toEqual(cells(world));
  expect([later.every(Hero).length, later.first(Chest).x]).toEqual([1, 56]);
});

test.each([
  ["a wider map", MINE.replaceAll("#\n", "#".repeat(30).concat("\n")), legend],
  ["a new tile", MINE, { "~": { type: "Lava" }, ...legend }],
])("a released save's changed cells are refused after %s, migrated or not", (_, rows, legend) => {
  for (const game of [{}, migrated]) {
    const load = () =>
      loadWorld(releasedGame(rows, undefined, { legend, game }), fixture("mine.save"));
    expect(load).toThrow(expect.objectContaining({ reason: "mismatch" }));
  }
});

test("a released save with no changed cells gains the objects of a new class", () => {
  const game = releasedGame(MINE.replace("@.", "@C"), undefined, { ...withChest, game: migrated });
  const world = loadWorld(game, fixture("untouched-mine.save"));
  expect([world.every(Hero).length, world.every(Chest).length]).toEqual([1, 1]);
});
