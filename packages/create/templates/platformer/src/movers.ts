import type { Encounter, Step, Vector } from "@cosmic/core";
import { Body, circle, outlineOf, Timer } from "@cosmic/core";
import { Mover, type Solidity, TileMap } from "@cosmic/tiles";
import { Hero } from "./flyers.ts";

/** A step to climb by, and a shield against darts. */
export class Crate extends Mover {
  width = 30;
  height = 30;
  gravity = 1600;

  solidity(): Solidity {
    return "solid";
  }

  isPushedBy(mover: Mover) {
    return mover instanceof Hero;
  }

  draw() {
    return outlineOf(this, { fill: "sienna", stroke: "peru" });
  }
}

export class DartTrap extends Body {
  reload = new Timer(1.2, { repeats: true });

  tick(step: Step) {
    if (!this.reload.rings(step.dt)) return;
    const dart = Object.assign(new Dart(), { position: this.position });
    // A crate in front of it jams it.
    if (!step.first(TileMap)?.isSolid(step, dart, { bodies: true })) step.add(dart);
  }

  draw() {
    return circle(6, { fill: "silver" });
  }
}

export class Dart extends Mover {
  width = 14;
  height = 3;
  vx = -700;

  /** It touches all that lies along its move, so it cannot skip the hero between two steps. */
  isSwept() {
    return true;
  }

  interact(step: Encounter) {
    step.onContact(this, Hero, () => step.end("lost", { message: "Duck!" }));
  }

  tick(step: Step) {
    if (this.onWall) step.remove(this);
  }

  draw() {
    return outlineOf(this, { fill: "white" });
  }
}

/** Flies round walls and crates to the hero, once the way is short enough. */
export class Bat extends Mover {
  width = 20;
  height = 12;
  topDown = true;
  path: Vector[] = [];
  nextLook = new Timer(0.5, { repeats: true });

  move(step: Step) {
    const hero = step.first(Hero);
    if (hero && this.nextLook.rings(step.dt)) {
      const options = { size: this, bodies: true, diagonals: true, maxCost: 9 };
      this.path = step.first(TileMap)?.findPath(step, this, hero, options) ?? [];
    }
    this.followPath(step, this.path, 70);
    super.move(step);
  }

  interact(step: Encounter) {
    step.onContact(this, Hero, () => step.end("lost", { message: "Bitten" }));
  }

  draw() {
    return outlineOf(this, { fill: "orchid" });
  }
}
