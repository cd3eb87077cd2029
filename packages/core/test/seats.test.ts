import { Flyer, loadWorld, Playback, Recorder, World, withSeat } from "@cosmic/core";
import { arrange } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

class Usher extends Flyer {
  met = new Set();
  tick(step) {
    for (const [player, { name, type }] of step.seats.entries()) {
      if (type === "empty" || this.met.has(name)) continue;
      this.met.add(name);
      step.say(`Welcome, ${name}`, { player });
    }
  }
}

const { game } = sandbox({ Usher }, (step) => step.add(new Usher()), { players: 2 });

test("joining in mid-game is input, which rules see, and saves and replays keep", () => {
  const recorder = new Recorder(World.start(game, { seats: [undefined, { type: "empty" }] }));
  expect(recorder.step()).toEqual([{ type: "message", text: "Welcome, Player 1", to: 0 }]);
  const ada = { name: "Ada", type: "person", profile: { hat: 2 } };
  expect(recorder.step({}, withSeat({}, { ...ada, name: " Ada\n" }))).toMatchObject([{ to: 1 }]);
  recorder.step();
  const playback = new Playback(game, recorder.save());
  playback.seek(1);
  expect([playback.world.seats[1].type, playback.branch().replay().seatings]).toEqual([
    "empty",
    [],
  ]);
  playback.seek(3);
  const { world } = recorder;
  for (const each of [playback.world, world.clone(), loadWorld(game, world.save())]) {
    expect([each.seats[1], each.hash()]).toEqual([ada, world.hash()]);
  }
});

test("a bad seat is refused, and leaves the world as it was", () => {
  const world = World.start(game);
  expect(() => world.step(withSeat({}, { type: "ghost" }))).toThrow("seat 0: expected a name");
  expect(world.hash()).toBe(World.start(game).hash());
});

test("an ending names its winners", () => {
  const world = World.start(game);
  expect(() => arrange(world, (step) => step.end("won", { winners: [2] }))).toThrow("winners");
  arrange(world, (step) => step.end("won", { winners: [1] }));
  expect(loadWorld(game, world.save()).ending).toEqual({ outcome: "won", winners: [1] });
});
