import { cosDeg } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import { Buggy, Ground, sounds } from "@cosmic/crater-rally";
import { expect, test } from "vitest";
import { put, race, timesHeard } from "./support.ts";

test("a buggy reaches its top speed in under two seconds, and the boost takes it past that", () => {
  const world = race();
  const buggy = put(world, 50);
  run(world, 90, { drive: 1 });
  expect(buggy.vx).toBeCloseTo(500, -1);
  run(world, 40, { drive: 1, boost: true });
  expect(buggy.vx).toBeGreaterThan(600);
});

test("an empty tank gives no boost", () => {
  const world = race();
  const buggy = put(world, 50);
  run(world, 60, { boost: true });
  expect([buggy.isBoosting, buggy.fuel < 0.1]).toEqual([false, true]);
});

test("a flip that is landed earns fuel", () => {
  const world = race();
  const buggy = put(world, 50, { speed: 300 });
  const { fuel } = buggy;
  run(world, 4);
  world.step({ hop: true });
  run(world, 6);
  runUntil(world, () => buggy.turned < -220, { driver: { drive: -1 }, limit: 60 });
  expect(timesHeard(run(world, 50), sounds.flip)).toBe(1);
  expect(buggy.fuel).toBeGreaterThan(fuel + 0.25);
});

test("a buggy on its roof is driving again within two seconds", () => {
  const world = race();
  const buggy = put(world, 100, { angle: 180 });
  run(world, 120, { drive: 1 });
  expect(cosDeg(buggy.angle)).toBeGreaterThan(0.9);
  expect(buggy.vx).toBeGreaterThan(200);
});

test("one that falls into a chasm is set down on the far side", () => {
  const world = race({ track: "glass" });
  const [{ from, to, rim }] = Ground.of(world).chasms;
  const buggy = put(world, (from + to) / 2);
  expect(timesHeard(run(world, 60), sounds.rescue)).toBe(1);
  expect([buggy.x > to, buggy.y < rim]).toEqual([true, true]);
});

test("buggies collide, but one that has stopped does not block the road", () => {
  const ram = (wait: number) => {
    const world = race({ racers: 2 });
    const ahead = put(world, 400, { player: 1 });
    run(world, wait);
    put(world, 290, { speed: 500 });
    run(world, 20, { drive: 1 });
    return Math.abs(ahead.x - 400);
  };
  expect(ram(0)).toBeGreaterThan(30);
  expect(ram(60)).toBeLessThan(2);
});

test("landing on a rival's roof throws a buggy past", () => {
  const world = race({ racers: 2 });
  const rival = put(world, 100, { player: 1, speed: 300 });
  put(world, 100, { speed: 300, above: 45 });
  expect(
    timesHeard(
      run(world, 70, () => ({ drive: 1 })),
      sounds.bounce,
    ),
  ).toBeGreaterThan(0);
  expect(Buggy.of(world, 0)!.x).toBeGreaterThan(rival.x);
});
