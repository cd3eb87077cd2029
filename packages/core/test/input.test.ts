import { axis, button, dial, Flyer, loadWorld, pointer } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const controls = {
  fire: button(),
  turn: axis({ negative: {}, positive: {} }),
  power: dial({ min: 1, max: 9 }),
  aim: pointer(),
};

class Listener extends Flyer {
  move(step) {
    for (const player of [0, 1]) {
      const { pressed } = step.input(controls, player);
      for (const name in pressed) if (pressed[name]) step.say(`${player} ${name}`);
    }
  }
}
const start = () =>
  sandbox({ Listener }, (step) => step.add(new Listener()), { controls, players: 2 });
const presses = (world, ...inputs) => world.step(...inputs).map((event) => event.text);

test("a press lasts one step, for one player", () => {
  const world = start();
  expect(presses(world, { fire: true })).toEqual(["0 fire"]);
  expect(presses(world, { fire: true }, { fire: true, turn: 0.5 })).toEqual(["1 fire", "1 turn"]);
  expect(presses(world, undefined, { turn: 1 })).toEqual([]);
  expect(presses(world, { fire: true, aim: { x: 1, y: 2 } }, { turn: -1 })).toEqual([
    "0 fire",
    "0 aim",
    "1 turn",
  ]);
  expect(presses(world, { aim: { x: 1, y: 2 }, power: 3 })).toEqual(["0 power"]);
});

test("a key held across a reload is not pressed again", () => {
  const world = start();
  world.step({ fire: true });
  expect(presses(loadWorld(world.game, world.save()), { fire: true })).toEqual([]);
  expect(presses(world.clone(), { fire: true })).toEqual([]);
});

test("controls left out are at rest", () => {
  expect(readInput(controls, { turn: -0 })).toEqual({ fire: false, turn: 0, power: 1, aim: null });
});

test.each([
  [{ fire: 1 }, "fire: expected true or false, found 1"],
  [{ turn: NaN }, "turn: expected a number from -1 to 1, found NaN"],
  [{ power: 2.5 }, "power: expected a whole number from 1 to 9, found 2.5"],
  [{ aim: { x: 1 } }, "aim: expected a point or null, found an object"],
  [{ fier: true }, '"fier" is not one of the controls: fire, turn, power, aim'],
  ["left", 'expected an object of controls, found "left"'],
])("%j is refused, and the world plays on", (input, message) => {
  const world = start();
  const before = world.hash();
  expect(() => world.step({ fire: true }, input)).toThrow(message);
  expect(world.hash()).toBe(before);
  expect(presses(world, { fire: true })).toEqual(["0 fire"]);
});
