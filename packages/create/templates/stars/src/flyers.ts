import type { Encounter, Step } from "@cosmic/core";
import { Body, Burst, circle, hud, polar, polygon, synth, Timer, text } from "@cosmic/core";
import { controls } from "./controls.ts";

const chime = synth([{ wave: "triangle", pitch: 660, endPitch: 1320, seconds: 0.2 }]);
const hull = [polar(0, 18), polar(140, 16), polar(180, 6), polar(220, 16)];

export class Star extends Body {
  radius = 8;

  draw() {
    return circle(this.radius, { stroke: "gold", glow: 8 });
  }
}

export class Ship extends Body {
  radius = 14;
  stars = 0;
  clock = new Timer(30);

  move(step: Step) {
    const { turn, boost } = step.input(controls).held;
    this.rotate(turn * 240 * step.dt);
    this.velocity = polar(this.angle, boost ? 260 : 120);
    super.move(step);
  }

  interact(step: Encounter) {
    step.onContact(this, Star, (star) => {
      step.remove(star);
      step.add(new Burst(star), { color: "gold" });
      step.play(chime, star);
      this.stars++;
    });
  }

  tick(step: Step) {
    if (!step.first(Star)) step.end("won", { message: "You caught them all!" });
    if (this.clock.rings(step.dt)) step.end("lost", { message: "Out of time" });
  }

  draw() {
    const status = text(`Stars ${this.stars}   Time ${Math.ceil(this.clock.left)}`, { size: 24 });
    return [polygon(hull, { stroke: "cyan", glow: 8 }), hud(status, { x: 400, y: 30 })];
  }
}
