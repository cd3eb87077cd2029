import { Environment } from "@cosmic/arena";
import { asteroids } from "@cosmic/cli/games";
import lunarLander, { type Status } from "@cosmic/lunar-lander";
import { expect, test } from "vitest";

test("an agent that only watches its velocity lands, and is rewarded at touchdown", () => {
  const environment = new Environment(lunarLander);
  let { observation } = environment.reset(0);
  expect(observation).toEqual({ altitude: 200, velocity: 0, fuel: 30 });
  const rewards: number[] = [];
  for (let isOver = false; !isOver; ) {
    const next = environment.step({ thrust: (observation as Status).velocity <= -10 ? 1 : 0 });
    rewards.push(next.reward);
    observation = next.observation;
    isOver = next.terminated;
  }
  expect(rewards.pop()).toBe(100 + 10 * (observation as Status).fuel);
  expect(new Set(rewards)).toEqual(new Set([0]));
});

test("an Asteroids episode is rewarded for rocks, and repeats for the same seed", () => {
  const environment = new Environment(asteroids, { maxSteps: 900 });
  const episode = (seed: number) => {
    environment.reset(seed);
    for (let total = 0, step = 0; ; step++) {
      const { reward, terminated, truncated, observation } = environment.step({
        turn: 1,
        fire: step % 10 === 0,
      });
      total += reward;
      if (terminated || truncated) return { total, observation };
    }
  };
  const first = episode(2);
  expect(first.total).toBeGreaterThan(0);
  expect(first.total).toBe(environment.world.score());
  expect(episode(3)).not.toEqual(first);
  expect(episode(2)).toEqual(first);
});
