import { arrange, run, runUntil } from "@cosmic/core/testing";
import { Logbook, Prickler } from "@cosmic/moon-caves";
import { expect, test } from "vitest";
import { riseOf, visit } from "./support.ts";

const tap = (control) => (world) => ({ [control]: world.steps < 5 });

test("a held jump clears three tiles but not four, and a tapped one much less", () => {
  const held = riseOf(visit(1, 6, 12).world, 60, { jump: true });
  expect(held).toBeGreaterThan(48);
  expect(held).toBeLessThan(64);
  expect(riseOf(visit(1, 6, 12).world, 60, tap("jump"))).toBeLessThan(held / 2);
});

test("a tap of Leap goes as high as a held jump", () => {
  const held = riseOf(visit(1, 6, 12).world, 60, { jump: true });
  expect(riseOf(visit(1, 6, 12).world, 60, tap("leap"))).toBe(held);
});

test.each([
  [4, true],
  [9, false],
])("a jump %i steps after the edge takes off: %s", (late, takesOff) => {
  const { world, pip } = visit(1, 40, 10);
  runUntil(world, () => !pip.onFloor, { driver: { run: 1 } });
  run(world, late - 1);
  run(world, 1, { jump: true });
  expect(pip.vy < 0).toBe(takesOff);
});

test("a jump that is pressed just before landing is kept", () => {
  const { world, pip } = visit(1, 6, 9);
  runUntil(world, () => pip.feet.y > 13 * 16 - 10);
  run(world, 6, { jump: true });
  expect(pip.vy).toBeLessThan(-200);
});

test("she runs over a hill without leaving the ground", () => {
  const { world, pip } = visit(1, 16, 12);
  runUntil(world, () => !pip.onFloor || pip.x > 36 * 16, { driver: { run: 1 } });
  expect(pip.x).toBeGreaterThan(36 * 16);
});

test("Down drops her through a girder", () => {
  const { world, pip } = visit(1, 46, 8);
  run(world, 10);
  expect(pip.feet.y).toBeCloseTo(9 * 16);
  run(world, 14, { down: true });
  expect(pip.feet.y).toBeGreaterThan(10 * 16);
});

test("she runs across the seam of the Endless Well, and falls across it", () => {
  const runner = visit(4, 1, 17);
  run(runner.world, 30, { run: -1 });
  expect(runner.pip.x).toBeGreaterThan(45 * 16);

  const faller = visit(4, 17, 28);
  runUntil(faller.world, () => faller.pip.onFloor);
  expect(faller.pip.feet.y).toBeCloseTo(9 * 16);
});

test("she comes back safe from creatures until she has set off, except in version 1", () => {
  function besieged(rulesVersion?) {
    const { world, pip } = visit(1, 6, 12, rulesVersion);
    pip.checkpoint = pip.position;
    arrange(world, (step) => step.add(new Prickler(), { position: pip, speed: 0 }));
    run(world, 300);
    return { world, tumbles: () => world.first(Logbook).total.tumbles };
  }
  expect(besieged(1).tumbles()).toBeGreaterThan(5);
  const { world, tumbles } = besieged();
  expect(tumbles()).toBe(1);
  run(world, 1, { run: 1 });
  run(world, 90);
  expect(tumbles()).toBe(2);
});
