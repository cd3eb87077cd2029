import type { Encounter, Step } from "@cosmic/core";
import { axis, Body, button, circle, defineGame, polar, polygon, Timer, torus } from "@cosmic/core";

const controls = {
  turn: axis({ negative: { keys: ["ArrowLeft"] }, positive: { keys: ["ArrowRight"] } }),
  fire: button({ keys: ["Space"] }),
};

class Shot extends Body {
  radius = 2;
  life = new Timer(1.5);

  tick(step: Step) {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw() {
    return circle(this.radius, { fill: "white" });
  }
}

class Rock extends Body {
  radius = 40;

  interact(step: Encounter) {
    step.onContact(this, Shot, (shot) => step.consume(shot) && step.remove(this));
  }

  draw() {
    return circle(this.radius, { stroke: "orchid", glow: 8 });
  }
}

class Ship extends Body {
  radius = 12;

  move(step: Step) {
    const { held, pressed } = step.input(controls);
    this.rotate(held.turn * 200 * step.dt);
    if (pressed.fire) step.add(new Shot(), { position: this, velocity: polar(this.angle, 400) });
  }

  interact(step: Encounter) {
    step.onContact(this, Rock, () => step.end("lost", { message: "Crushed" }));
    if (!step.first(Rock)) step.end("won", { message: "All clear" });
  }

  draw() {
    return polygon([polar(0, 16), polar(140, 14), polar(220, 14)], { stroke: "cyan", glow: 8 });
  }
}

export default defineGame({
  name: "rocks",
  space: torus(800, 600),
  kinds: { Ship, Shot, Rock },
  controls,
  start(step) {
    step.add(new Ship(), { position: step.space.center });
    for (let n = 0; n < 6; n++) step.add(new Rock(), { velocity: polar(step.random.angle(), 70) });
  },
});
