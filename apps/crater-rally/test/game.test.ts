import { sceneOf, World, withSeat } from "@cosmic/core";
import { checkGame, run, runUntil } from "@cosmic/core/testing";
import rally, { Buggy, Ground, Race, Racer } from "@cosmic/crater-rally";
import { expect, test } from "vitest";
import { survey } from "../src/tracks/tracks.ts";
import { race } from "./support.ts";

const finish = (world, driver = rally.autopilot) =>
  runUntil(world, () => world.ending, { driver, limit: 10_000 });

test("it saves, reloads, rolls back and replays, through a crash", () => {
  const world = checkGame(rally, { seed: 1, setup: { track: "dust", racers: 2 }, steps: 320 });
  expect(world.first(Racer)!.distance).toBeGreaterThan(500);
});

test("the cup visits every track, and goes to whoever has the most points", () => {
  const world = World.start(rally, { seed: 1, setup: { racers: 2, laps: 1 } });
  const tracks = new Set();
  finish(world, (world, player) => {
    tracks.add(world.first(Race).track);
    return player === 1 ? rally.autopilot!(world, player) : { drive: 0.6 };
  });
  expect([...tracks]).toEqual(["dust", "glass", "cinder", "wild"]);
  expect(world.ending).toEqual({ outcome: "won", winners: [1] });
  expect([world.score(0), world.score(1)]).toEqual([32, 40]);
});

test("a person who is beaten by a bot has lost, and is not waited for long", () => {
  const world = race({ racers: 2, laps: 1 }, [{}, { type: "bot" }]);
  finish(world, (world, player) => (player === 1 ? rally.autopilot!(world, player) : {}));
  expect(world.ending).toEqual({ outcome: "lost", winners: [1] });
  expect(world.first(Race)!.clock).toBeCloseTo(world.every(Racer)[1].finishedAt + 15, 1);
});

test("a time trial scores the time to spare, and holding Drive is enough to finish", () => {
  const world = race({ track: "wild", laps: 1 });
  finish(world, () => ({ drive: 1 }));
  const seconds = (6000 - world.score()) / 100;
  expect(world.ending).toEqual({ outcome: "won", message: `Finished in 0:${seconds.toFixed(2)}` });
});

test("going back over the line and on again is no lap, and time runs out", () => {
  const world = race({ laps: 1 });
  finish(world, ({ steps }) => ({ drive: steps % 180 < 60 ? 0.4 : -0.5 }));
  expect([world.ending?.message, world.score()]).toEqual(["Out of time", 0]);
});

test("every seed's moon meets itself at the seam, and is its own", () => {
  const roads = Array.from({ length: 50 }, (_, seed) => survey("wild", seed).points);
  for (const points of roads) expect(points.at(-1)!.y).toBe(points[0].y);
  expect(new Set(roads.map((points) => JSON.stringify(points))).size).toBe(50);
});

test("a latecomer drops in behind the last racer, and takes the buggy away on leaving", () => {
  const world = race({ racers: 3 }, [{}, {}, { type: "empty" }]);
  run(world, 400, rally.autopilot);
  expect(world.every(Buggy)).toHaveLength(2);
  world.step({}, {}, withSeat({}, { name: "Cy", type: "person" }));
  const [one, two, late] = world.every(Racer).map(({ distance }) => distance);
  expect(Math.min(one, two) - late).toSatisfy((gap) => gap > 0 && gap < 1500);
  run(world, 60, rally.autopilot);
  const buggy = Buggy.of(world, 2)!;
  expect([buggy.vx > 200, buggy.y < Ground.of(world).roadAt(buggy.x)]).toEqual([true, true]);
  world.step({}, {}, withSeat({}, { type: "empty" }));
  run(world, 2);
  expect(world.every(Buggy).map(({ player }) => player)).toEqual([1, 0]);
});

test("each pane of a split screen has its own place, and names the other racer", () => {
  const world = race({ racers: 2 }, [{ name: "Ada" }, { name: "Bo" }]);
  const words = sceneOf(world, { player: [0, 1] }).panes!.map(({ scene }) => {
    const texts = [...scene.marks, ...scene.hud].map(({ shape }) => shape.text);
    return [...new Set(texts)].filter((text) => /^(Ada|Bo|1st|2nd)$/.test(text));
  });
  expect(words).toEqual([
    ["Bo", "2nd"],
    ["Ada", "1st"],
  ]);
});
