import type { Drawing, Encounter, Step, View } from "@cosmic/core";
import { Body, circle, place, polar, sprite, Timer, within } from "@cosmic/core";
import { animated, GOLD, glow, sheet } from "./art.ts";
import { Enemy } from "./enemy.ts";
import { whoosh } from "./sounds.ts";

export class Spark extends Body {
  radius = 4;
  damage = 1;
  /** How many more enemies it can burn, and the id of the last. */
  hits = 1;
  last = 0;
  life = new Timer(0.6);

  interact(step: Encounter): void {
    step.onFirstContact(this, Enemy, (enemy) => {
      if (enemy.id === this.last || step.isRemoved(enemy)) return;
      this.last = enemy.id;
      enemy.burn(step, this.damage, this.position.minus(this.velocity.times(0.1)), 120);
      if (--this.hits === 0) step.remove(this);
    });
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw(): Drawing {
    return [glow(26, "#ff9a3c"), sprite(sheet, { frame: "spark", standIn: "white" })];
  }
}

/** Circles its keeper, and burns whatever it passes. */
export class Wisp extends Body {
  radius = 8;
  spin = 220;
  /** Its keeper's id, and how far from them it stays. */
  keeper = 0;
  orbit = 0;

  move(step: Step): void {
    this.position = polar(this.angle, this.orbit).plus(step.find(Body, this.keeper) ?? this);
    super.move(step);
  }

  interact(step: Encounter): void {
    step.onContact(this, Enemy, (enemy) => enemy.isReeling || enemy.burn(step, 8, this, 600));
  }

  draw(view: View): Drawing {
    const wisp = [glow(36, "#4aa8ff"), animated("wisp", view.time, { standIn: "#8cf" })];
    return place(wisp, { angle: -this.angle, layer: 2 });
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
