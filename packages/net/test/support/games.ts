import { axis, button, defineGame, Flyer, pointer, synth, torus } from "@cosmic/core";
import * as v from "valibot";

export const controls = {
  turn: axis({ negative: {}, positive: {} }),
  fire: button(),
  aim: pointer(),
};
export const zap = synth([{ wave: "square", pitch: 900, seconds: 0.1 }]);
export const hum = synth([{ wave: "sine", pitch: 90, seconds: 1 }], { loop: true });

const setup = v.object({
  seats: v.optional(v.number(), 2),
  rate: v.optional(v.union([v.number(), v.literal("turns")]), 60),
  /** The game ends when this many shots have been fired. */
  shots: v.optional(v.number(), 1e9),
});

/** Called on every step of every world, so that a test can make steps take time or go wrong. */
export const hooks = { onStep: (_mixer: Mixer) => {} };

/** Stirs every input into its state, so that one wrong input on one step shows in the hash. */
export class Mixer extends Flyer {
  mix = 0;
  shots = 0;

  move(step) {
    const { seats, shots } = step.setup(setup);
    for (let seat = 0; seat < seats; seat++) {
      const { held, pressed } = step.input(controls, seat);
      const value = held.turn + (held.fire ? 3 : 0) + (held.aim?.x ?? 0);
      this.mix = (this.mix * 1.01 + value * (seat + 1) + step.random.between(0, 1)) % 1000;
      if (!pressed.fire) continue;
      step.play(zap);
      step.say(`shot ${++this.shots} by ${seat}`);
    }
    step.play(hum);
    if (this.shots >= shots) step.end("done");
    hooks.onStep(this);
  }
}

export const mixing = defineGame({
  name: "mixing",
  space: torus(100, 100),
  kinds: { Mixer },
  controls,
  setup,
  players: ({ seats }) => seats,
  rate: ({ rate }) => rate,
  start: (step) => void step.add(new Mixer()),
});
