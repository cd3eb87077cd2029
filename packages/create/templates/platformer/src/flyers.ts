import type { Encounter, Step } from "@cosmic/core";
import { Body, Burst, circle, hud, line, outlineOf, polygon, synth, text } from "@cosmic/core";
import { Jump, Mover } from "@cosmic/tiles";
import { controls } from "./controls.ts";

const chime = synth([{ wave: "triangle", pitch: 880, endPitch: 1760, seconds: 0.12 }]);

export class Coin extends Body {
  radius = 8;

  draw() {
    return circle(this.radius, { fill: "gold" });
  }
}

export class Spike extends Body {
  // Smaller than it looks, so that a near miss is forgiven.
  radius = 8;

  draw() {
    return polygon(
      [
        { x: -12, y: 16 },
        { x: 0, y: -12 },
        { x: 12, y: 16 },
      ],
      { fill: "silver" },
    );
  }
}

export class Flag extends Body {
  radius = 16;

  draw() {
    return [
      line(
        [
          { x: 0, y: 16 },
          { x: 0, y: -40 },
        ],
        { stroke: "white" },
      ),
      polygon(
        [
          { x: 0, y: -40 },
          { x: 24, y: -30 },
          { x: 0, y: -20 },
        ],
        { fill: "lime" },
      ),
    ];
  }
}

export class Hero extends Mover {
  width = 20;
  height = 28;
  gravity = 1600;
  jump = new Jump({ height: 80 });
  coins = 0;

  move(step: Step) {
    const { held, pressed } = step.input(controls);
    if (pressed.drop) this.dropThrough(step);
    // It stays crouched for as long as there is no room to stand.
    this.resize(step, { height: held.drop && this.onFloor ? 12 : 28 });
    this.vx = (this.height < 28 ? 80 : 200) * held.run;
    this.jump.update(step, this, held.jump);
    super.move(step);
  }

  interact(step: Encounter) {
    step.onContact(this, Coin, (coin) => {
      step.remove(coin);
      step.add(new Burst(coin), { color: "gold" });
      step.play(chime, coin);
      this.coins++;
    });
    step.onContact(this, Spike, () => step.end("lost", { message: "Ouch" }));
    step.onContact(this, Flag, () => step.end("won", { message: "You made it!" }));
  }

  tick(step: Step) {
    if (this.y > step.space.height + this.height) step.end("lost", { message: "Mind the gap" });
  }

  draw() {
    const status = text(`Coins ${this.coins}`, { size: 20 });
    return [outlineOf(this, { fill: "tomato" }), hud(status, { x: 320, y: 20 })];
  }
}
