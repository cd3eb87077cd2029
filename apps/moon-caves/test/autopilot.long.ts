import { World } from "@cosmic/core";
import { runUntil } from "@cosmic/core/testing";
import { Cave, Logbook, moonCaves } from "@cosmic/moon-caves";
import { expect, test } from "vitest";

test("the autopilot wins, by way of every cave", () => {
  const world = World.start(moonCaves, { seed: 7 });
  const visited = new Set();
  const hasEnded = () => visited.add(world.first(Cave).number) && world.ending;
  runUntil(world, hasEnded, { driver: moonCaves.autopilot, limit: 20_000 });
  expect(world.ending.outcome).toBe("won");
  expect([...visited]).toEqual([1, 2, 3, 4, 5, 6]);
  expect(world.first(Logbook).total.tumbles).toBeLessThan(3);
});
