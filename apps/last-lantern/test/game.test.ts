import { profileEvent, sceneOf, World } from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { autopilot } from "../src/autopilot.ts";
import { Enemy } from "../src/enemy.ts";
import { Wisp } from "../src/fire.ts";
import { Hearth } from "../src/hearth.ts";
import game from "../src/index.ts";
import { Keeper } from "../src/keeper.ts";
import { MOST_ENEMIES, Night } from "../src/night.ts";

function begin(setup = {}) {
  const world = World.start(game, { seed: 1, setup });
  world.step({ pick: "begin" });
  return world;
}

test("the night waits while the title is up", () => {
  const world = World.start(game);
  run(world, 60);
  expect(world.every(Enemy)).toEqual([]);
  run(world, 2, autopilot);
  expect(world.every(Enemy)).not.toEqual([]);
});

test("a purchase is stored when it is made, at the price on show, and the camp is not a saved game", () => {
  const profile = { gold: 100, cards: [] };
  const world = World.start(game, { setup: { profile } });
  const events = ["heart", "heat", "heat"].flatMap((pick) => world.step({ pick }));
  const changes = events.filter(profileEvent.is).map(({ change }) => change);
  const after = (stored) =>
    changes.reduce((sum, change) => game.profile.apply(sum, change), stored);
  expect(after(profile)).toEqual({ gold: 35, cards: ["heart", "heat"] });
  // Another tab has bought the same, which doubles its price there, and has spent more.
  expect(after({ gold: 30, cards: ["heart"] })).toEqual({ gold: 5, cards: ["heart", "heart"] });
  expect(game.menu.isSaved(world)).toBe(false);
  world.step({ pick: "begin" });
  expect([game.menu.isSaved(world), game.profile.update(profile, world, 0)]).toEqual([
    true,
    profile,
  ]);
});

test("a night that began under version 1 pays for its purchases when it ends", () => {
  const profile = { gold: 100, cards: [] };
  const world = World.start(game, { setup: { profile }, rulesVersion: 1 });
  for (const pick of ["heat", "heat", "heart", "begin"]) world.step({ pick });
  expect(world.first(Keeper).cards).toEqual(["heat", "heart"]);
  world.first(Hearth).kills = 25;
  expect(game.profile.update(profile, world, 0)).toEqual({ gold: 45, cards: ["heat", "heart"] });
  // Another tab has spent the gold, or this is the guest in an online game.
  expect(game.profile.update({ gold: 0, cards: [] }, world, 0)).toEqual({ gold: 10, cards: [] });
  expect(game.profile.update(profile, world, 1)).toEqual({ gold: 110, cards: [] });
});

test("online, each keeper has the cards of their own player, who shares no gold", () => {
  const seats = [["heat"], ["boots", "heart"]].map((cards) => ({
    name: "Keeper",
    type: "person",
    profile: game.profile.share({ gold: 100, cards }),
  }));
  const world = World.start(game, { setup: { players: 2 }, seats });
  expect(world.choices(0).map(({ id }) => id)).toEqual(["begin"]);
  world.step({ pick: "begin" });
  expect(world.every(Keeper).map(({ cards }) => ({ cards }))).toEqual(seats.map((s) => s.profile));
});

test("at a new level each player in turn takes one of three cards, while the clock stands", () => {
  const world = begin({ players: 2 });
  world.first(Hearth).embers = 100;
  world.step();
  const { seconds } = world.first(Night);
  for (const player of [0, 1]) {
    const ids = world.choices(player).map(({ id }) => id);
    expect([new Set(ids).size, world.choices(1 - player)]).toEqual([3, []]);
    expect(sceneOf(world).hotspots.map(({ id }) => id)).toEqual(ids);
    expect(world.first(Night).seconds).toBe(seconds);
    run(world, 1, (_, seat) => (seat === player ? { pick: ids[2] } : {}));
    expect(world.every(Keeper)[player].cards).toEqual([ids[2]]);
  }
});

test("enemies on one spot spread out as they chase", () => {
  const world = begin();
  const pair = [new Enemy(), new Enemy()];
  arrange(world, (step) => pair.map((enemy) => step.add(enemy, { x: 640, y: 300, radius: 5 })));
  run(world, 60);
  expect(world.space.distance(pair[0], pair[1])).toBeGreaterThan(8);
  expect(pair[0].y).toBeGreaterThan(320);
});

test("the last waves fill the meadow and no more, and standing still loses", () => {
  const world = begin();
  world.first(Night).seconds = 199;
  let most = 0;
  while (!world.ending) {
    world.step({ pick: world.choices(0)[0]?.id ?? null });
    most = Math.max(most, world.every(Enemy).length);
  }
  expect([most, world.ending.outcome]).toEqual([MOST_ENEMIES, "lost"]);
});

test("it saves and replays bit for bit, with two players and bought cards", () => {
  const profile = { gold: 0, cards: ["wisp", "flare", "fan"] };
  const world = checkGame(game, { seed: 1, steps: 300, setup: { players: 2, profile } });
  expect([world.steps, world.every(Wisp).length]).toEqual([300, 2]);
});

test("a bot in the second seat leaves the first player time to shop", () => {
  const world = World.start(game, { setup: { players: 2 } });
  run(world, 10, (_, player) => (player === 1 ? autopilot(world, 1) : {}));
  expect(world.choices(0).map(({ id }) => id)).toContain("heat");
});
