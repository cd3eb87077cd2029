import {
  axis,
  Body,
  button,
  circle,
  defineGame,
  Flyer,
  pointer,
  rockOutline,
  Timer,
  Tween,
  torus,
  Vector,
} from "@cosmic/core";
import * as v from "valibot";

// A small game with one of everything that a save has to hold.

export const controls = {
  fire: button(),
  turn: axis({ negative: {}, positive: {} }),
  aim: pointer(),
};
export const setup = v.strictObject({
  rocks: v.optional(v.pipe(v.number(), v.integer(), v.maxValue(50)), 3),
});

class Engine {
  fuel = 10;
  glow = new Tween(0);
}

export class Rock extends Body {
  static validators = {
    outline: v.array(v.instance(Vector)),
    size: v.picklist(["large", "small"]),
  };
  radius = 30;
  outline = [];
  size = "large";
  life = new Timer(2);

  tick(step) {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw() {
    return circle(this.radius);
  }
}

export class Ship extends Body {
  static validators = {
    spare: v.nullable(v.instance(Engine)),
    notes: v.record(v.string(), v.number()),
  };
  engine = new Engine();
  spare = null;
  notes = {};
  name = "Nomad";
  target = 0;
  closest = Infinity;
  tally = { hits: 0, shots: [0] };

  move(step) {
    const { held, pressed } = step.input(controls);
    this.rotate(5 * held.turn);
    if (held.aim) this.velocity = step.space.offset(this, held.aim);
    if (pressed.fire) this.target = addRock(step).id;
    super.move(step);
  }

  interact(step) {
    step.onContact(this, Rock, () => this.tally.hits++);
    const target = step.find(Rock, this.target);
    if (target) this.closest = Math.min(this.closest, step.space.distance(this, target));
  }
}

class Referee extends Flyer {
  tick(step) {
    if (step.time >= 60) step.end("won", { color: "gold", message: "Survived" });
  }
}

function addRock(step) {
  const { random } = step;
  return step.add(new Rock(), {
    x: random.between(0, 300),
    vy: random.between(-90, 90),
    outline: rockOutline(random, { radius: 30, corners: 3 }),
  });
}

export const meteors = defineGame({
  name: "meteors",
  space: torus(300, 200),
  kinds: { Ship, Rock, Referee },
  parts: { Engine },
  controls,
  setup,
  start(step) {
    step.add(new Ship(), { spare: new Engine(), notes: { zero: -0 } });
    for (let n = 0; n < step.setup(setup).rocks; n++) addRock(step);
    step.add(new Referee());
  },
});

/** Input that changes every few steps. */
export function pilot({ steps }) {
  return {
    fire: steps % 50 < 5,
    turn: (Math.floor(steps / 70) % 3) - 1,
    aim: steps % 200 < 100 ? null : { x: 10.5, y: steps >> 6 },
  };
}
