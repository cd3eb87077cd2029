import { runBatch } from "@cosmic/arena";
import { expect, test } from "vitest";
import { counting } from "./support/counting.ts";

const peeker = { name: "peeker", sees: "world", decide: (world) => ({ add: world.seed }) } as const;

test("a batch hands the world only to a bot that asks, and only if it is allowed", async () => {
  const plain = (seen) => ({ add: seen.seed ?? 1 });
  const options = { game: counting, bots: [plain, peeker], seeds: [3], maxSteps: 2 };
  expect((await runBatch(options)).results).toMatchObject([
    { bot: "plain", score: 2 },
    { bot: "peeker", score: 0, forfeit: expect.stringContaining("allowWorld") },
  ]);
  const { results } = await runBatch({ ...options, allowWorld: true });
  expect(results.map(({ score }) => score)).toEqual([2, 6]);
});

test("a bot in this thread cannot be handed a world of other classes than its own", async () => {
  const game = `${import.meta.dirname}/support/counting.ts`;
  await expect(runBatch({ game, bots: [peeker], allowWorld: true })).rejects.toThrow(
    "give the game itself",
  );
});
