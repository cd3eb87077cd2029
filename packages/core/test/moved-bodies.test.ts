import { Body, bounded, Flyer, nearest, Random, rayCast, within } from "@cosmic/core";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const FAR = { x: 9000, y: 9000 };
const QUERIES = {
  within: (step, Crate) => within(step, Crate, FAR, 20)[0]?.id,
  nearest: (step, Crate) => nearest(step, Crate, FAR).id,
  rayCast: (step, Crate) => rayCast(step, Crate, { from: FAR, angle: 0, length: 5 })[0]?.body.id,
};

/** Some flyers query, one moves the first crate, and the last looks for it in its new place. */
function warehouse({ crates, earlier, query, reach, after = () => {} }) {
  let [held, found] = [undefined, undefined];
  class Crate extends Body {
    radius = 4;
  }
  class Early extends Flyer {
    tick(step) {
      query(step, Crate);
    }
  }
  class Porter extends Flyer {
    tick(step) {
      reach(step, Crate, held).position = FAR;
    }
  }
  class Late extends Flyer {
    tick(step) {
      found = query(step, Crate);
      after(step, Crate);
    }
  }
  function start(step) {
    for (let n = 0; n < crates; n++) {
      const crate = step.add(new Crate(), { x: 900 - 9 * (n % 99), y: n / 9 + 1 });
      if (n === 0) held = Object.assign(crate, { x: 0, y: 0 });
    }
    for (const Kind of [...Array(earlier).fill(Early), Porter, Late]) step.add(new Kind());
  }
  sandbox({ Crate, Early, Porter, Late }, start, { space: bounded(1e4, 1e4) }).step();
  return found;
}

const byVariable = (_step, _kind, held) => held;

describe.each(Object.entries(QUERIES))("%s", (_, query) => {
  test.each([
    [16, 1],
    [17, 1],
    [400, 400],
    [5000, 1],
  ])("finds a held crate that has been moved, among %i, after %i queries", (crates, earlier) => {
    expect(warehouse({ crates, earlier, query, reach: byVariable })).toBe(1);
  });

  test.each([
    ["find", (step, Crate) => step.find(Crate, 1)],
    ["first", (step, Crate) => step.first(Crate)],
    ["every", (step, Crate) => step.every(Crate)[0]],
  ])("finds one that was reached by %s, in any crowd", (_, reach) => {
    expect(warehouse({ crates: 3000, earlier: 50, query, reach })).toBe(1);
  });

  test.each([
    ["when the phase ends", () => {}],
    ["before it is handed out", (step, Crate) => [step.first(Crate), query(step, Crate)]],
    ["before it is listed", (step, Crate) => [step.every(Crate), query(step, Crate)]],
  ])("names a held crate that a crowd's queries have missed, %s", (_, after) => {
    expect(() => warehouse({ crates: 3000, earlier: 50, query, reach: byVariable, after })).toThrow(
      /Crate 1 was moved .*; keep its id, and move it through step.find/,
    );
  });
});

test("in a crowd that moves at random, a step either names a held body or gives no wrong answer", () => {
  const outcomes = { named: 0, right: 0 };
  for (let seed = 0; seed < 24; seed++) {
    const random = new Random(seed);
    const anywhere = () => ({ x: random.between(-50, 850), y: random.between(-50, 650) });
    const cheat = seed % 2 ? random.integer(1, 1100) : 0;
    let wrong = 0;
    class Ant extends Body {
      radius = 2;
      move(step) {
        const { flyers } = step.table;
        if (this.id === cheat) random.pick(flyers).position = anywhere();
        if (random.chance(0.2)) this.position = anywhere();
        if (random.chance(0.1)) step.find(Ant, random.integer(1, 1100)).position = anywhere();
        if (random.chance(0.002)) random.pick(step.every(Ant)).position = anywhere();
        if (!random.chance(0.3)) return;
        const near = flyers.filter((ant) => ant !== this && step.space.distance(ant, this) <= 62);
        wrong += +(within(step, Ant, this, 60).length !== near.length);
        nearest(step, Ant, this).x += 1;
      }
    }
    const start = (step) => Array.from({ length: 1100 }, () => step.add(new Ant(), anywhere()));
    try {
      sandbox({ Ant }, start).step();
      expect(wrong, `seed ${seed}`).toBe(0);
      outcomes.right++;
    } catch (error) {
      expect([cheat > 0, error.message]).toEqual([
        true,
        expect.stringMatching(/Ant \d+ was moved/),
      ]);
      outcomes.named++;
    }
  }
  expect(outcomes.named).toBeGreaterThan(5);
  expect(outcomes.right).toBeGreaterThanOrEqual(12);
});
