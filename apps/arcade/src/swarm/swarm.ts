import { Body, defineGame, dial, Flyer, type Step, torus } from "@cosmic/core";
import { Bird, Crate, Mote } from "./motes.ts";

/** In the order of the page's list. */
export const SPECIES = [Mote, Crate, Bird] as const;

/** Keeps as many bodies flying as the slider asks for, of the kind that the list does. */
class Hive extends Flyer {
  tick(step: Step): void {
    const { random, space } = step;
    const { bodies: wanted, species } = step.input(controls).held;
    const Species = SPECIES[species] ?? Mote;
    const kept = step.first(Species) ? wanted : 0;
    for (const body of step.every(Body).slice(kept)) step.remove(body);
    for (let count = step.every(Species).length; count < wanted; count++) {
      step.add<Body>(new Species(), {
        position: { x: random.between(0, space.width), y: random.between(0, space.height) },
        velocity: { x: random.between(-60, 60), y: random.between(-60, 60) },
        angle: random.angle(),
      });
    }
  }
}

const controls = {
  bodies: dial({ min: 0, max: 20_000 }),
  species: dial({ min: 0, max: SPECIES.length - 1 }),
};

export const swarm = defineGame({
  name: "swarm",
  space: torus(2400, 1350),
  kinds: { Mote, Crate, Bird, Hive },
  controls,
  start(step) {
    step.add(new Hive());
  },
});
