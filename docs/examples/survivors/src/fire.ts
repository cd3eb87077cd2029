import type { Drawing, Encounter, Step } from "@cosmic/core";
import { Body, circle, place, sprite, Timer, within } from "@cosmic/core";
import { GOLD, glow, sheet } from "./art.ts";
import { Enemy } from "./enemy.ts";
import { whoosh } from "./sounds.ts";

export class Spark extends Body {
  radius = 4;
  damage = 1;
  /** How many more enemies it can burn, and the id of the last. */
  hits = 1;
  last = 0;
  life = new Timer(0.9);

  interact(step: Encounter): void {
    step.onFirstContact(this, Enemy, (enemy) => {
      if (enemy.id === this.last || step.isRemoved(enemy)) return;
      this.last = enemy.id;
      enemy.burn(step, this.damage, this.position.minus(this.velocity.times(0.1)), 300);
      if (--this.hits === 0) step.remove(this);
    });
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw(): Drawing {
    return [glow(26, "#ff9a3c"), sprite(sheet, { frame: "spark", standIn: "white" })];
  }
}

/** A ring of fire. It has done its harm by the time that it is seen. */
export class Flare extends Body {
  life = new Timer(0.35);

  scorch(step: Step, damage: number): void {
    step.play(whoosh, this);
    for (const enemy of within(step, Enemy, this, this.radius))
      enemy.burn(step, damage, this, 1500);
  }

  tick(step: Step): void {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw(): Drawing {
    const ring = [glow(3 * this.radius, "#ff7b2e"), circle(this.radius, { stroke: GOLD, glow: 5 })];
    const { progress } = this.life;
    return place(ring, { scale: 0.5 + progress / 2, alpha: 1 - progress * progress, layer: 1 });
  }
}
