import { Flyer, Playback, Recorder, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { meteors, pilot, Ship } from "./meteors.ts";
import { sandbox } from "./sandbox.ts";

function record(recorder, steps, driver = pilot) {
  for (let n = 0; n < steps; n++) recorder.step(driver(recorder.world));
  return recorder;
}
const fresh = () => World.start(meteors, { seed: 9, setup: { rocks: 5 } });
const straight = (steps) => record(new Recorder(fresh()), steps);
const text = straight(2000).save();

function toEnd(replay, game = meteors) {
  const playback = new Playback(game, replay);
  playback.seek(Infinity);
  return playback;
}

function edited(edit) {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
}

test("a replay is a seed, a setup and runs of input, and ends on the same bits", () => {
  const { start, inputs } = JSON.parse(text);
  expect(start).toMatchObject({ engine: 2, seed: 9, setup: { rocks: 5 } });
  expect(inputs.slice(0, 2)).toEqual([
    [5, 1, -1, null],
    [45, 0, -1, null],
  ]);
  expect(toEnd(text).world.hash()).toBe(straight(2000).world.hash());
});

test("a recording may begin in mid-game, or from a world that was changed by hand", () => {
  const [later, changed] = [fresh(), fresh()];
  run(later, 75, pilot);
  changed.first(Ship).x = 5;
  for (const world of [later, changed]) {
    const playback = toEnd(record(new Recorder(world), 100).save());
    expect([playback.lastStep - playback.firstStep, playback.world.hash()]).toEqual([
      100,
      world.hash(),
    ]);
  }
});

test("recording stops when the game ends", () => {
  expect(toEnd(straight(4000).save()).world).toMatchObject({
    steps: 3600,
    ending: { outcome: "won" },
  });
});

test("seeking either way lands on the same bits", () => {
  const playback = new Playback(meteors, text);
  for (const step of [1500, 3, 1201, 1200, 0, 1999, 601]) {
    playback.seek(step);
    expect(playback.world.hash()).toBe(straight(step).world.hash());
  }
});

test("playing on from a rewind gives one whole replay", () => {
  const playback = toEnd(text);
  playback.seek(777);
  const branch = record(playback.branch(), 300, () => ({ turn: 1 }));
  const expected = record(straight(777), 300, () => ({ turn: 1 }));
  expect(branch.save()).toBe(expected.save());
  expect(toEnd(branch.save()).world.hash()).toBe(expected.world.hash());
});

test("a divergence is reported with its step", () => {
  const changed = edited((file) => {
    file.inputs[9][2] = 0.5;
  });
  expect(() => toEnd(changed)).toThrow(
    /^the replay diverged at step 240 \(it agreed at step 120\): expected hash \w{16}, found \w{16}$/,
  );
});

test.each([
  ["inputs[2]: fire: expected true or false, found 7", (file) => file.inputs[2].splice(1, 1, 7)],
  ["inputs[1]: expected 3 values, found 2", (file) => file.inputs[1].pop()],
  [
    "inputs[0]: expected a list that begins with a number of steps",
    (file) => file.inputs.unshift([0]),
  ],
  [
    "inputs: longer than the limit of 10000000 steps",
    (file) => file.inputs.push([1e15, 0, 0, null]),
  ],
  ["the inputs cover only steps 0 to", (file) => file.inputs.pop()],
  [
    "start.seed: expected a whole number from 0 to 4294967295",
    (file) => Object.assign(file.start, { seed: 0.5 }),
  ],
])("before playing: %s", (message, edit) => {
  expect(() => new Playback(meteors, edited(edit))).toThrow(message);
});

test("an older game's replay is migrated, and says that it is unchecked", () => {
  const old = edited((file) => Object.assign(file.start, { setup: { stones: 5 } }));
  const migrations = { 1: (save) => Object.assign(save, { setup: { rocks: save.setup.stones } }) };
  const playback = toEnd(old, { ...meteors, version: 2, migrations });
  expect([playback.isChecked, playback.world.hash()]).toEqual([false, straight(2000).world.hash()]);
});

test("a game that holds more than a save could still records and replays", () => {
  class Parser extends Flyer {
    words = [""];
    tick() {
      this.words = "go north".match(/(\w+) (\w+)/);
    }
  }
  const recorder = new Recorder(sandbox({ Parser }, (step) => step.add(new Parser())));
  const { world } = recorder;
  while (world.steps < 700) recorder.step();
  expect(() => world.save()).toThrow("a list's own fields cannot be saved");
  const playback = new Playback(world.game, recorder.save());
  for (const step of [700, 3, 700]) playback.seek(step);
  expect(playback.world.hash()).toBe(world.hash());
});
