import { bounded, button, defineGame, dial, Flyer, type Step } from "@cosmic/core";
import * as v from "valibot";

export const controls = { add: dial({ min: 0, max: 3 }), stop: button() };

export class Tally extends Flyer {
  totals = [0, 0];

  tick(step: Step) {
    for (const player of [0, 1]) {
      const { held } = step.input(controls, player);
      this.totals[player]! += held.add;
      if (held.stop) step.end("stopped");
    }
  }
}

/** Each player scores what they add, until one of them stops. */
export const counting = defineGame({
  name: "counting",
  space: bounded(10, 20),
  rate: "turns",
  players: 2,
  kinds: { Tally },
  controls,
  setup: v.object({ from: v.optional(v.number(), 0) }),
  start: (step, { from }) => void step.add(new Tally(), { totals: [from, from] }),
  score: (world, player) => world.first(Tally)!.totals[player]!,
  autopilot: () => ({ add: 2 }),
});
