import asteroids, {
  Hangar,
  Rock,
  Saucer,
  SaucerMissile,
  Scoreboard,
  TeamMissile,
  TeamShip,
} from "@cosmic/asteroids";
import { World } from "@cosmic/core";
import { checkGame, run, runUntil } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { CENTER, field, words } from "./support.ts";

const team = (players?: number) => ({ setup: { mode: "team", players } }) as const;

function addShip(step, player: number, fields = {}) {
  const ship = step.add(new TeamShip(), { player, position: CENTER, ...fields });
  ship.shield.stop();
  return ship;
}

test.each([
  [undefined, 2],
  [3, 3],
  [4, 4],
])("a team of %s has %i ships in the field at once", (players, ships) => {
  const world = World.start(asteroids, { setup: { mode: "team", ...(players && { players }) } });
  expect([world.players, world.every(TeamShip).length]).toEqual([ships, ships]);
  expect(words(world)).toContain(`PLAYER ${ships}`);
});

test.each([
  [{ mode: "team", players: 1 }, "two to four"],
  [{ mode: "team", players: 5 }, "players"],
  [{ mode: "arcade", players: 3 }, "only a team"],
])("%o is refused", (setup, cause) => {
  expect(() => World.start(asteroids, { setup })).toThrow(cause);
});

test("each player flies their own ship, with four missiles of their own", () => {
  const world = World.start(asteroids, team(2));
  for (let shot = 0; shot < 6; shot++) {
    world.step({ fire: true }, { fire: shot < 3, thrust: true });
    world.step();
  }
  expect(world.every(TeamMissile).map(({ player }) => player)).toEqual([0, 1, 0, 1, 0, 1, 0]);
  expect(world.every(TeamShip).map(({ vx }) => vx > 0)).toEqual([false, true]);
});

test("friends and their missiles pass through each other, and all hits make one score", () => {
  const world = field((step) => {
    step.add(new Scoreboard());
    for (const player of [0, 1]) {
      addShip(step, player);
      step.add(new TeamMissile(player), { position: CENTER });
      step.add(new TeamMissile(player), { x: 100, y: 100 + 200 * player });
      step.add(new Rock("small"), { x: 100, y: 100 + 200 * player });
    }
  }, team(2));
  world.step();
  expect([world.every(TeamShip).length, world.every(TeamMissile).length]).toEqual([2, 2]);
  expect([world.score(0), world.score(1)]).toEqual([200, 200]);
});

test("a new ship is shielded for three seconds", () => {
  const world = field((step) => {
    step.add(new TeamShip(), { position: CENTER });
    step.add(new Rock(), { position: CENTER });
  }, team(2));
  runUntil(world, () => !world.first(TeamShip));
  expect(world.steps).toBe(181);
});

test("a small saucer shoots at the nearest ship", () => {
  const world = field((step) => {
    addShip(step, 0, { position: { x: 512, y: 100 } });
    addShip(step, 1, { position: { x: 512, y: 700 } });
    step.add(new Saucer(true), { position: CENTER });
  }, team(2));
  runUntil(world, () => world.first(SaucerMissile));
  expect(world.first(SaucerMissile)!.velocity.angle).toBeCloseTo(90);
});

test("a ship that the team earns brings back a player who had run out", () => {
  const world = field((step) => {
    step.add(new Scoreboard(), { players: [{ score: 2950, ships: 0 }] });
    step.add(new Hangar(), { player: 1, ships: 0 });
    addShip(step, 0, { position: { x: 100, y: 100 } });
    step.add(new Rock("small"), { x: 800, y: 100 });
  }, team(2));
  run(world, 400);
  expect(world.every(TeamShip)).toHaveLength(1);
  world.step({ fire: true });
  world.first(TeamMissile)!.x = 790;
  run(world, 3);
  expect(world.every(TeamShip).map(({ player }) => player)).toEqual([0, 1]);
  expect(world.first(Scoreboard)!.player.ships).toBe(0);
});

test("the game goes on while anyone has a ship, and is lost when nobody has", () => {
  const world = World.start(asteroids, { seed: 1, ...team(2) });
  world.first(Hangar)!.ships = 0;
  runUntil(world, () => world.ending, { limit: 40_000 });
  expect(world.every(Hangar).map(({ ships }) => ships)).toEqual([0, 0]);
  expect(world.ending).toMatchObject({ outcome: "lost", message: "Game over: the team scored 0" });
});

test("the autopilot flies every seat, and the game saves, reloads and replays", () => {
  const world = checkGame(asteroids, { seed: 1, steps: 500, ...team(4) });
  expect(world.score()).toBeGreaterThan(0);
  const start = World.start(asteroids, team(4)).every(TeamShip);
  for (const { player, angle } of world.every(TeamShip))
    expect(angle).not.toBe(start[player]!.angle);
});

test("a bot sees its own ship, and its friends", () => {
  expect(asteroids.observe!(World.start(asteroids, team(2)), 1)).toMatchObject({
    ships: 3,
    ship: { x: 602, angle: 0 },
    friends: [{ x: 422 }],
  });
});
