import {
  axis,
  bounded,
  button,
  choice,
  defineGame,
  dial,
  Flyer,
  loadWorld,
  Playback,
  pressAgain,
  Recorder,
  steadyInput,
  stick,
  World,
} from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import { describe, expect, it } from "vitest";

const controls = {
  fire: button(),
  steer: axis({ negative: {}, positive: {} }),
  move: stick(),
  power: dial({ min: 0, max: 9 }),
  pick: choice(),
};

class Tally extends Flyer {
  presses = "";

  tick(step) {
    const { pressed } = step.input(controls);
    this.presses += Object.keys(controls).find((name) => pressed[name])?.[0] ?? ".";
  }
}

const game = defineGame({
  name: "tally",
  space: bounded(10, 10),
  rate: "turns",
  kinds: { Tally },
  controls,
  start: (step) => void step.add(new Tally()),
});

function record(...inputs) {
  const recorder = new Recorder(World.start(game, { seed: 1 }));
  for (const input of inputs) recorder.step(input);
  return recorder;
}

const pressesIn = (world) => world.first(Tally).presses;

describe("a control that is pressed again", () => {
  it.each([
    ["fire", true, 1],
    ["steer", -1, -1],
    ["move", { x: 0, y: 1 }, [0, 1]],
  ])("is pressed each time, in play and in the replay: %s", (name, value, stored) => {
    const held = readInput(controls, { [name]: value });
    const again = pressAgain(held, name);
    const recorder = record(held, again, again, held, held);
    expect(pressesIn(recorder.world)).toBe(`${name[0].repeat(3)}..`);

    const column = 1 + Object.keys(controls).indexOf(name);
    const runs = recorder.replay().inputs.map((run) => [run[0], run[column]]);
    expect(runs).toEqual([
      [1, stored],
      [2, { again: stored }],
      [2, stored],
    ]);
    const playback = new Playback(game, recorder.save());
    playback.seek(5);
    expect(playback.world.hash()).toBe(recorder.world.hash());
  });

  it("is not pressed once more by a save or a clone", () => {
    const { world } = record({ fire: true }, pressAgain({ fire: true }, "fire"));
    for (const copy of [world.clone(), loadWorld(game, world.save())]) {
      expect(copy.hash()).toBe(world.hash());
      copy.step({ fire: true });
      expect(pressesIn(copy)).toBe("ff.");
    }
  });

  it("is not pressed if it is at rest", () => {
    expect(pressesIn(record(pressAgain({ fire: false }, "fire")).world)).toBe(".");
  });

  it.each([[["power"]], [["nothing"]], ["fire"], [[undefined]]])("is not %j", (names) => {
    expect(() => readInput(controls, { $again: names })).toThrow(
      /^\$again: expected a list from among fire, steer, move, found /,
    );
  });

  it("is merely held, and nothing is picked, in the guess at the next input", () => {
    const input = pressAgain({ fire: true, power: 3, pick: "card" }, "fire");
    expect(steadyInput(controls, input)).toEqual({ fire: true, power: 3 });
  });
});
