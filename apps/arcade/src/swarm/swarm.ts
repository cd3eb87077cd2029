import {
  Body,
  circle,
  type Drawing,
  defineGame,
  dial,
  type Encounter,
  Flyer,
  type Step,
  torus,
} from "@cosmic/core";

const ALONE = circle(3, { fill: "#2b9fc4" });
const TOUCHING = circle(3, { fill: "#ffd166" });

export class Mote extends Body {
  radius = 3;
  isTouching = false;

  interact(step: Encounter): void {
    this.isTouching = false;
    step.onContact(this, Mote, () => {
      this.isTouching = true;
    });
  }

  draw(): Drawing {
    return this.isTouching ? TOUCHING : ALONE;
  }
}

/** Keeps as many motes flying as the slider asks for. */
class Hive extends Flyer {
  tick(step: Step): void {
    const { random, space } = step;
    const motes = step.every(Mote);
    const wanted = step.input(controls).held.bodies;
    for (const mote of motes.slice(wanted)) step.remove(mote);
    for (let count = motes.length; count < wanted; count++) {
      step.add(new Mote(), {
        position: { x: random.between(0, space.width), y: random.between(0, space.height) },
        velocity: { x: random.between(-60, 60), y: random.between(-60, 60) },
      });
    }
  }
}

const controls = { bodies: dial({ min: 0, max: 20_000 }) };

export const swarm = defineGame({
  name: "swarm",
  space: torus(2400, 1350),
  kinds: { Mote, Hive },
  controls,
  start(step) {
    step.add(new Hive());
  },
});
