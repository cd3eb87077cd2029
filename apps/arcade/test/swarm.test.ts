import { Body, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { SPECIES, swarm } from "../src/swarm/swarm.ts";

test("the swarm changes to circles, boxes or a flock, and some of each find company", () => {
  const world = World.start(swarm);
  for (const [species, Species] of SPECIES.entries()) {
    run(world, 2, { bodies: 1000, species });
    expect([world.every(Body).length, world.every(Species).length]).toEqual([1000, 1000]);
    expect(world.every(Species).some(({ hasCompany }) => hasCompany)).toBe(true);
  }
});
