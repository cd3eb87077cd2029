import { readFileSync } from "node:fs";
import asteroids, { Bullet, ClassicShip, Rock, Scoreboard, ShipMaker } from "@cosmic/asteroids";
import { loadWorld, Playback, Recorder, World } from "@cosmic/core";
import { run, runUntil, setScene } from "@cosmic/core/testing";
import { expect, test } from "vitest";

function fireWhileDrifting(vx, rulesVersion) {
  const start = (step) => step.add(new ClassicShip(), { x: 400, y: 300, vx });
  const world = setScene(asteroids, start, { setup: { mode: "classic" }, rulesVersion });
  run(world, 10, { fire: true });
  return world;
}

test.each([-900, -156, 0, 156, 900])("a Classic bullet starts as clear at a drift of %d", (vx) => {
  const lead = (world) => world.space.offset(world.first(ClassicShip), world.first(Bullet)).x;
  expect(lead(fireWhileDrifting(vx))).toBeCloseTo(lead(fireWhileDrifting(0)));
});

test("under the first rules, a Classic ship that is going backwards shoots itself", () => {
  expect(fireWhileDrifting(-156, 1).first(ClassicShip)).toBeUndefined();
});

test("Game over comes three seconds after the last ship, with a rock on the centre", () => {
  const start = (step) => {
    step.add(new Scoreboard()).players[0].ships = 0;
    step.add(new ShipMaker());
    step.add(new Rock(), { position: step.space.center });
  };
  const world = setScene(asteroids, start);
  runUntil(world, () => world.ending, { limit: 200 });
  expect(world.time).toBeCloseTo(3);
  const old = setScene(asteroids, start, { rulesVersion: 1 });
  run(old, 600);
  expect(old.ending).toBeUndefined();
});

test.each(["asteroids", "asteroids-classic"])("%s of version 1 keeps its rules", (name) => {
  const file = (type) =>
    readFileSync(new URL(`../../checks/fixtures/${name}.${type}.json`, import.meta.url), "utf8");
  const playback = new Playback(asteroids, file("replay"));
  playback.seek(playback.lastStep);
  expect([playback.isChecked, playback.world.rulesVersion]).toEqual([true, 1]);
  const resumed = loadWorld(asteroids, file("save"));
  expect(loadWorld(asteroids, resumed.save()).rulesVersion).toBe(1);
  expect(new Playback(asteroids, new Recorder(resumed).save()).world.rulesVersion).toBe(1);
  expect(World.start(asteroids).rulesVersion).toBe(2);
});
