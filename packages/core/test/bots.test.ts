import { askBot, bounded, button, defineGame, Flyer, World } from "@cosmic/core";
import { expect, test } from "vitest";

class Bag extends Flyer {
  coins = [1];
}

const game = defineGame({
  name: "bag",
  space: bounded(10, 20),
  players: 2,
  kinds: { Bag },
  controls: { take: button() },
  start: (step) => void step.add(new Bag()),
});

let seen;
const look = (...given) => {
  seen = given;
  return {};
};

test.each([
  (observation, player) => look(observation, player),
  (world, player = 0) => look(world, player),
  function autopilot(world, player) {
    return look(world, player);
  },
  look,
  { decide: look },
  { sees: "observation", decide: look } as const,
])("a bot that has not asked for the world is handed an observation: %#", (bot) => {
  askBot(bot, World.start(game, { seed: 7 }), 1);
  const flyers = [{ kind: "Bag", id: 1, fields: { coins: [1] } }];
  expect(seen).toEqual([{ width: 10, height: 20, score: 0, flyers }, 1]);
});

test("a bot that asks for the world is handed it, and a misspelt wish is refused", () => {
  const world = World.start(game);
  askBot({ sees: "world", decide: look }, world, 1);
  expect(seen[0]).toBe(world);
  expect(() => askBot({ sees: "World", decide: look } as never, world, 0)).toThrow('found "World"');
});

test("an observation is the bot's own copy", () => {
  const world = World.start({ ...game, observe: (world) => ({ coins: world.first(Bag)!.coins }) });
  askBot(look, world, 0);
  seen[0].coins.push(2);
  seen[0].steps = 3;
  expect(seen[0]).toEqual({ coins: [1, 2], steps: 3 });
  expect(world.first(Bag)!.coins).toEqual([1]);
});

test.each([
  (world) => ({ take: world.steps % 2 === 0 }),
  (world) => ({ take: !!world.first(Bag) }),
  async (world, player) => ({ take: world.score(player) > 0 }),
])("a bot that takes its observation for a world is told the cure: %#", async (bot) => {
  await expect(async () => askBot(bot, World.start(game), 0)).rejects.toThrow('sees: "world"');
});
