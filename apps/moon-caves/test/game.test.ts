import { World } from "@cosmic/core";
import { checkGame } from "@cosmic/core/testing";
import { Cave, maps, moonCaves, Pearl, Tock } from "@cosmic/moon-caves";
import { expect, test } from "vitest";
import { font } from "../src/art/sheets.ts";

test("the autopilot decides from the world alone, through a dialogue and after it", () => {
  checkGame(moonCaves, { setup: { cave: 6 }, steps: 330 });
});

test.each(maps.map((map, index) => [map.name, index + 1]))("%s is in order", (_, cave) => {
  const world = checkGame(moonCaves, { setup: { cave }, driver: "random", seed: cave, steps: 30 });
  expect(world.every(Pearl)).toHaveLength(3);
  expect(moonCaves.assets).toContain(world.music);
  const words = [
    world.first(Cave).map.properties.title,
    ...world.every(Tock).map(({ speech }) => speech),
  ];
  expect([...words.join("")].filter((letter) => letter !== "\n" && !font.glyphs[letter])).toEqual(
    [],
  );
});

test("there is no cave 7", () => {
  expect(() => World.start(moonCaves, { setup: { cave: 7 } })).toThrow(/setup\.cave/);
});
