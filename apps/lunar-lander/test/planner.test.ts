import { existsSync, readFileSync } from "node:fs";
import { LIMITS, LunarLander, planLanding } from "@cosmic/lunar-lander";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const OPTIMA = new URL("../../../../shared/data/lander-optima.json", import.meta.url);

function summary(start, oneAtATime) {
  const plan = planLanding(new LunarLander(start), { oneAtATime });
  return plan && [plan.fuelUsed, plan.thrusts.length, plan.touchdownVelocity];
}

/** Tries every thrust in every state, with the rules written out again. */
function bruteForce(start, oneAtATime) {
  let best;
  let states = [[start.altitude, start.velocity, 0]];
  for (let turn = 1; states.length > 0; turn++) {
    const next = new Map();
    for (const [altitude, before, used] of states) {
      const most = Math.min(start.fuel - used, oneAtATime ? 1 : Infinity);
      for (let burn = 0; burn <= most && used + burn < (best?.[0] ?? Infinity); burn++) {
        const velocity = before + 4 * burn - 2;
        const state = [altitude + velocity, velocity, used + burn];
        if (state[0] > 0) next.set(state.join(), state);
        else if (velocity >= -10) best = [used + burn, turn, velocity];
      }
    }
    states = [...next.values()];
  }
  return best;
}

describe.skipIf(!existsSync(OPTIMA))("the published optima", () => {
  test.each([
    ["anyThrust", false],
    ["thrust0or1", true],
  ])("are matched thrust for thrust: %s", (engine, oneAtATime) => {
    const { main, others } = JSON.parse(readFileSync(OPTIMA, "utf8"));
    expect(others).toHaveLength(15);
    for (const { start, [engine]: optimum } of [main, ...others]) {
      const plan = planLanding(new LunarLander(start), { oneAtATime });
      expect(plan !== undefined).toBe(optimum.winnable);
      if (plan) expect({ ...plan, turns: plan.thrusts.length }).toMatchObject(optimum.minFuel);
    }
  });
});

test("the planner agrees with trying everything", () => {
  const start = fc.record({
    altitude: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 400 })),
    velocity: fc.integer({ min: -45, max: 15 }),
    fuel: fc.integer({ min: 0, max: 24 }),
  });
  fc.assert(
    fc.property(start, fc.boolean(), (start, oneAtATime) => {
      expect(summary(start, oneAtATime)).toEqual(bruteForce(start, oneAtATime));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test.each([
  { altitude: 10_000, fuel: 200 },
  { altitude: LIMITS.altitude[1], velocity: LIMITS.velocity[1], fuel: LIMITS.fuel[1] },
  { altitude: LIMITS.altitude[1], velocity: LIMITS.velocity[0], fuel: LIMITS.fuel[1] },
])("a plan from %o lands safely, and one unit less would not do", (start) => {
  const lander = new LunarLander(start);
  const plan = planLanding(lander)!;
  for (const thrust of plan.thrusts) lander.update(thrust);
  expect([lander.isDown, lander.hasCrashed]).toEqual([true, false]);
  expect(planLanding(new LunarLander({ ...start, fuel: plan.fuelUsed - 1 }))).toBeUndefined();
});
