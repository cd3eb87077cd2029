import {
  Body,
  button,
  circle,
  defineGame,
  type Encounter,
  type Shape,
  type Step,
  torus,
} from "@cosmic/core";
import { mount } from "@cosmic/play/browser";

const controls = { thrust: button({ keys: ["ArrowUp"] }) };

class Ball extends Body {
  override radius = 20;

  override move(step: Step): void {
    if (step.input(controls).held.thrust) this.accelerate(100 * step.dt);
    super.move(step);
  }

  override interact(step: Encounter): void {
    step.onContact(this, Ball, () => step.end("lost"));
  }

  override draw(): Shape {
    return circle(this.radius);
  }
}

const game = defineGame({
  name: "minimal",
  space: torus(800, 600),
  kinds: { Ball },
  controls,
  start(step) {
    for (const x of [200, 600]) step.add(new Ball(), { x, y: 300, angle: step.random.angle() });
  },
});

Object.assign(globalThis, { mounted: mount(game, document.body) });
