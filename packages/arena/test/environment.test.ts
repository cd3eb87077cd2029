import { Environment } from "@cosmic/arena";
import { expect, test } from "vitest";
import { counting, Tally } from "./support/counting.ts";

test("rewards are changes in score, until the game ends", () => {
  const environment = new Environment(counting, { setup: { from: 10 } });
  expect(environment.reset(4).info).toMatchObject({ steps: 0, score: 10, outcome: null });
  expect(environment.step({ add: 3 })).toMatchObject({ reward: 3, terminated: false });
  expect(environment.step({ add: 1, stop: true })).toMatchObject({
    reward: 1,
    terminated: true,
    truncated: false,
    info: { score: 14, outcome: "stopped", events: [{ type: "ending" }] },
  });
  expect(() => environment.step({})).toThrow("the episode is over");
});

test("an episode is truncated at its limit, unless it ends there", () => {
  const environment = new Environment(counting, { maxSteps: 1 });
  environment.reset();
  expect(environment.step({})).toMatchObject({ terminated: false, truncated: true });
  expect(() => environment.step({})).toThrow("the episode is over");
  environment.reset();
  expect(environment.step({ stop: true })).toMatchObject({ terminated: true, truncated: false });
});

test("seeds count up unless one is given", () => {
  const environment = new Environment(counting);
  expect(() => environment.step({})).toThrow("call reset()");
  const seeds = [undefined, undefined, 40, undefined].map((seed) => {
    environment.reset(seed);
    return environment.world.seed;
  });
  expect(seeds).toEqual([0, 1, 40, 41]);
});

test("a game with no observation shows its flyers, and not its random stream", () => {
  expect(new Environment(counting).reset(1).observation).toEqual({
    width: 10,
    height: 20,
    score: 0,
    flyers: [{ kind: "Tally", id: 1, fields: { totals: [0, 0] } }],
  });
});

test("changing an observation changes nothing in the game", () => {
  const environment = new Environment({
    ...counting,
    observe: (world) => world.first(Tally)!.totals,
  });
  (environment.reset().observation as number[]).fill(99);
  expect(environment.step({ add: 1 }).observation).toEqual([1, 2]);
});

test("the autopilot takes the other seats", () => {
  const environment = new Environment(counting, {
    player: 1,
    observe: (world) => [world.score(0), world.score(1)],
  });
  environment.reset();
  expect(environment.step({ add: 3 })).toMatchObject({ observation: [2, 3], reward: 3 });
  expect(() => new Environment(counting, { player: 2 }).reset()).toThrow("from 0 to 1, found 2");
});

test("an action that does not fit is refused, and costs no step", () => {
  const environment = new Environment(counting);
  environment.reset();
  expect(() => environment.step({ add: 4 })).toThrow("add: expected a whole number from 0 to 3");
  expect(environment.step({ add: 1 }).info.steps).toBe(1);
});
