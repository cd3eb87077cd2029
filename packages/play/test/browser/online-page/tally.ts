import { bounded, button, defineGame, Flyer } from "@cosmic/core";

const controls = { count: button({ keys: ["Space"] }), stop: button({ keys: ["KeyX"] }) };

class Tally extends Flyer {
  counts = [0, 0];

  tick(step) {
    for (const player of [0, 1]) {
      const { held } = step.input(controls, player);
      if (held.count) this.counts[player]!++;
      if (held.stop) step.end("won", { message: "Stopped" });
    }
  }
}

/** Each player scores while Space is down, and X ends it, so no test has to be quick. */
export const tally = defineGame({
  name: "tally",
  space: bounded(200, 100),
  players: 2,
  kinds: { Tally },
  controls,
  start: (step) => void step.add(new Tally()),
  score: (world, player) => world.first(Tally)!.counts[player]!,
});
