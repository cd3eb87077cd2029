import { loadWorld, World } from "@cosmic/core";
import { checkGame } from "@cosmic/core/testing";
import { Joint } from "@cosmic/physics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Junk, junkyard } from "./junkyard.ts";

const STEPS = 240;

test("a straight run, clones, reloads and rollbacks give the same bits", () => {
  const seen = { sleepers: 0, breaks: 0 };
  const moments = fc.array(fc.integer({ min: 0, max: STEPS - 1 }), { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.nat(), fc.boolean(), moments, (seed, wraps, at) => {
    const game = junkyard(wraps);
    const straight = World.start(game, { seed });
    let other = World.start(game, { seed });
    const detours = [
      () => other.clone(),
      () => loadWorld(game, other.save()),
      () => {
        // A wrong prediction runs ahead, through the same working memory, and is thrown away.
        const guess = other.clone();
        guess.every(Junk).at(-1).vx += 400;
        for (let ahead = 0; ahead < 8; ahead++) guess.step();
        return other;
      },
    ];
    for (let steps = 0; steps < STEPS; steps++) straight.step();
    for (let steps = 0; steps < STEPS; steps++) {
      if (at.includes(steps)) other = detours[at.indexOf(steps) % 3]();
      other.step();
    }
    expect(other.hash()).toBe(straight.hash());
    seen.sleepers += straight.every(Junk).filter(({ isAsleep }) => isAsleep).length;
    seen.breaks += 11 - straight.every(Joint).length;
  });
  fc.assert(property, { seed: 24, numRuns: 8 });
  expect(seen.sleepers).toBeGreaterThan(20);
  expect(seen.breaks).toBeGreaterThan(8);
});

test("a game with rigid bodies passes checkGame", () => {
  expect(() => checkGame(junkyard(true), { steps: 100 })).not.toThrow();
});
