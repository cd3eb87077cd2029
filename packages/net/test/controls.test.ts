import {
  button,
  choice,
  defineGame,
  dial,
  Flyer,
  pressAgain,
  stick,
  torus,
  trigger,
} from "@cosmic/core";
import { expect, test } from "vitest";
import { Network } from "./support/network.ts";

const controls = {
  pick: choice(),
  fire: button(),
  move: stick({ side: "left" }),
  brake: trigger({}),
  fuel: dial({ min: 5, max: 1e6 }),
};

/** Notes what the second player does. */
class Witness extends Flyer {
  picks = 0;
  presses = 0;
  last = "";

  tick(step) {
    const { held, pressed } = step.input(controls, 1);
    if (held.pick) this.picks++;
    if (pressed.fire) this.presses++;
    this.last = JSON.stringify([held.move, held.brake, held.fuel]);
  }
}

const game = defineGame({
  name: "witness",
  space: torus(10, 10),
  players: 2,
  kinds: { Witness },
  controls,
  start: (step) => void step.add(new Witness()),
});

test("a choice and a second press arrive once, and are never guessed to repeat", () => {
  const network = new Network();
  const { peer } = network.add({ game, delay: 75, input: () => ({}) });
  let step = 0;
  // The last step of a batch is the one that a guess would repeat.
  const input = () =>
    ++step === 60 ? pressAgain({ fire: true, pick: 'a "b", c' }, "fire") : { fire: true };
  network.add({ game, delay: 75, input });
  const seen = new Set();
  network.every(5, () => {
    const { picks, presses } = peer.match?.world.first(Witness) ?? {};
    if (presses) seen.add(`${picks} picks, ${presses} presses`);
  });
  network.run(3000);
  expect([...seen]).toEqual(["0 picks, 1 presses", "1 picks, 2 presses"]);
});

test("fractions arrive in thousandths, and within their range", () => {
  const network = new Network();
  const { peer } = network.add({ game, input: () => ({}) });
  const move = { x: 0.6006, y: -0.7995 };
  network.add({ game, input: () => ({ move, brake: 1 / 3, fuel: 999_999 }) });
  network.run(1000);
  expect(peer.match.confirmed.first(Witness).last).toBe('[{"x":0.6,"y":-0.799},0.333,999999]');
});
