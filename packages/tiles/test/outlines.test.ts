import { changedBetween, outlinesIn } from "@cosmic/tiles/internal";
import { expect, test } from "vitest";
import { play } from "./support/worlds.ts";

test("a map gives its slopes and platforms as polygons, across a seam", () => {
  const { world, tiles } = play("=./", {}, { wraps: true });
  const outlines = outlinesIn(tiles, world.space, { left: 40, top: 4, right: 56, bottom: 12 });
  const shown = outlines.map(({ corners, oneWay }) => [
    corners.map(({ x, y }) => `${x},${y}`).join(" "),
    oneWay,
  ]);
  expect(shown).toEqual([
    ["32,16 48,0 48,16", false],
    ["48,0 64,0 64,16 48,16", true],
  ]);
});

test("a map says where it has changed", () => {
  const { world, tiles } = play("#".repeat(40));
  tiles.setTile(world, { x: 1, y: 1 }, null);
  const before = tiles.changes;
  tiles.setTile(world, { x: 330, y: 1 }, null);
  expect(changedBetween(tiles.map, before, tiles.changes)).toEqual([
    { left: 320, top: 0, right: 336, bottom: 16 },
  ]);
});
