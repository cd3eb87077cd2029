import { loadWorld, Random, sceneOf, soundEvent, World } from "@cosmic/core";
import { checkGame, run, runUntil } from "@cosmic/core/testing";
import lunarLander from "@cosmic/lunar-lander";
import { expect, test } from "vitest";

const observe = (world) => lunarLander.observe!(world, 0);
const hint = (world) => lunarLander.menu!.hint!(world);

function words(world, options = {}) {
  const { marks } = sceneOf(world, options);
  return marks.flatMap(({ shape }) => (shape.type === "text" ? shape.text : []));
}

test.each([
  ["turns", 15, 25],
  ["real-time", 17, 24],
] as const)("in %s the autopilot lands in %i turns with %i fuel left", (mode, turns, fuel) => {
  const world = checkGame(lunarLander, { setup: { mode } });
  expect(world.ending).toEqual({ outcome: "won", message: "Hooray, the Eagle has landed!" });
  expect(world.steps).toBe(turns);
  expect(observe(world)).toEqual({ altitude: 0, velocity: -10, fuel });
  expect(world.score()).toBe(100 + 10 * fuel);
});

test("a wild flight saves and replays too", () => {
  const world = checkGame(lunarLander, { seed: 3, driver: "random" });
  expect(world.ending?.outcome).toBe("lost");
  expect(world.score()).toBe(0);
});

test("in real time turns pass twice a second, and the button burns one unit", () => {
  const world = World.start(lunarLander, { setup: { mode: "real-time" } });
  run(world, 2, { burn: true, thrust: 9 });
  expect(world.time).toBe(1);
  expect(observe(world)).toEqual({ altitude: 206, velocity: 4, fuel: 28 });
});

test("hints follow the flight", () => {
  const world = World.start(lunarLander);
  expect(hint(world)).toBe("Coast for 13 turns, then burn 3.");
  run(world, 13);
  expect(hint(world)).toBe("Burn 3 now.");
  world.step({ thrust: 6 });
  expect(hint(world)).toBe("Burn nothing more: you will land safely.");
  expect(hint(World.start(lunarLander, { setup: { fuel: 4 } }))).toMatch(/^No safe landing/);
});

test.each(lunarLander.menu!.options![1]!.choices)(
  "in real time, the hint lands the descent $label for a player who is prompt, late or both",
  ({ setup }) => {
    const random = new Random(1);
    for (const lateness of [0, 1, ...Array(20).fill(0.5)]) {
      const world = World.start(lunarLander, { setup: { ...setup, mode: "real-time" } });
      // The first hint is read during the countdown.
      let earlier = hint(world);
      while (!world.ending) {
        const obeyed = random.chance(lateness) ? earlier : hint(world);
        earlier = hint(world);
        world.step({ burn: obeyed === "Burn 1 now." });
      }
      expect(world.ending.outcome).toBe("won");
    }
  },
);

test("the gauges show the state, and warn in words", () => {
  const world = World.start(lunarLander);
  run(world, 6);
  expect(words(world)).toEqual(expect.arrayContaining(["158", "-12", "30", "VELOCITY  TOO FAST"]));
});

test("a crash is heard, and then the debrief compares the fuel burnt", () => {
  const world = World.start(lunarLander);
  run(world, 13);
  expect(runUntil(world, () => world.ending).filter(soundEvent.is)).toHaveLength(2);
  expect(words(world).join()).not.toContain("Best");
  expect(words(world, { afterEnd: 2 })).toEqual(
    expect.arrayContaining([
      "Burning 5 would have been enough",
      "You   burnt 0, turns 14, touchdown -28",
      "Best  burnt 5, turns 15, touchdown -10",
    ]),
  );
});

test("a bad start and a damaged save are refused", () => {
  expect(() => World.start(lunarLander, { setup: { fuel: -1 } })).toThrow(/fuel: expected a whole/);
  const damaged = World.start(lunarLander).snapshot();
  (damaged.flyers[0]!.fields.lander as { fuel: number }).fuel = 0.5;
  expect(() => loadWorld(lunarLander, damaged)).toThrow(/lander\.fuel: expected a whole/);
});

test("a crash with enough fuel burnt is put down to the timing", () => {
  const world = World.start(lunarLander, { setup: { fuel: 7 } });
  world.step({ thrust: 5 });
  runUntil(world, () => world.ending);
  expect(words(world, { afterEnd: 5 })).toContain("You burnt enough, but at the wrong time");
});
