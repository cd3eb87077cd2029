import { torus } from "@cosmic/core";
import { describe, expect, test } from "vitest";
import { generateMap, PRESETS } from "../src/maps/generate.ts";

describe.each(PRESETS)("a %s map", (preset) => {
  const maps = Array.from({ length: 40 }, (_, seed) => generateMap(seed, preset));

  test("depends on its seed alone", () => {
    expect(generateMap(3, preset)).toEqual(maps[3]);
    expect(maps[4]).not.toEqual(maps[3]);
  });

  test("numbers its asteroids in order and keeps them on the map", () => {
    for (const { asteroids, upcoming, width, height } of maps) {
      const all = [...asteroids, ...upcoming];
      expect(all.map(({ id }) => id)).toEqual([...all.keys()]);
      expect(all.filter(({ x, y }) => x < 0 || x >= width || y < 0 || y >= height)).toEqual([]);
    }
  });

  test("opens with the spaceship in the clear", () => {
    for (const { asteroids, spaceship, width, height } of maps) {
      const gaps = asteroids.map((asteroid) => torus(width, height).distance(asteroid, spaceship));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(100);
    }
  });

  test("has about as many small asteroids as large", () => {
    const upcoming = maps.flatMap((map) => map.upcoming);
    const small = upcoming.filter(({ type }) => type === "asteroid_small");
    expect(small.length / upcoming.length).toBeCloseTo(0.5, 1);
  });
});
