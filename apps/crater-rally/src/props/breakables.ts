import { Burst, type Drawing, type Encounter, polar, type Step, vector } from "@cosmic/core";
import { boxShape, RigidBody, WeldJoint } from "@cosmic/physics";
import { CRATE, crateArt, DRUM, drumArt, PANE, paneArt, SPAR, sparArt } from "../art/props.ts";
import { Buggy } from "../buggy/buggy.ts";
import { BuggyPart } from "../buggy/parts.ts";
import { sounds } from "../sounds.ts";

/** Something loose on the road, which is light enough to drive through. */
export abstract class Prop extends RigidBody {
  static override reach = 60;
  override density = 0.07;
  /** How long buggies have pushed it. It crumbles before it can hold one up. */
  wear = 0;

  /** A buggy has hit it, and changed its speed by `jolt`. */
  protected abstract onHit(step: Step, buggy: Buggy, jolt: number): void;

  override interact(step: Encounter): void {
    if (this.isAsleep) return;
    step.onContact(this, BuggyPart, ({ player }, { impulse }) => {
      const buggy = Buggy.of(step, player);
      this.wear += step.dt;
      if (buggy && impulse > 0) this.onHit(step, buggy, impulse / this.mass);
    });
  }

  /** Turns it to fragments. It is true only the first time. */
  smash(step: Step, color: string): boolean {
    if (!step.consume(this)) return false;
    const velocity = this.velocity.times(0.6).plus(vector(0, -90));
    step.add(new Burst(this), { color, velocity, size: 3.5, reach: 80, gravity: 600, layer: 7 });
    return true;
  }
}

export class Crate extends Prop {
  override shape = boxShape(CRATE, CRATE);

  protected onHit(step: Step, buggy: Buggy, jolt: number): void {
    if (jolt > 150) buggy.sound(step, sounds.clatter);
    if (this.wear > 0.12 && this.smash(step, "#e9a552")) buggy.refuel(0.05);
  }

  override draw(): Drawing {
    return crateArt;
  }
}

/** A sheet of glass, which shatters at a touch. */
export class Pane extends Prop {
  override shape = boxShape(PANE.width, PANE.height);
  override density = 0.12;

  protected onHit(step: Step, buggy: Buggy): void {
    if (this.smash(step, "#c8fbff")) buggy.sound(step, sounds.shatter);
  }

  override draw(): Drawing {
    return paneArt;
  }
}

const BLAST_REACH = 170;

/** A drum of fuel. Its blast throws everything near, buggies included. */
export class Drum extends Prop {
  override shape = boxShape(DRUM.width, DRUM.height);

  protected onHit(step: Step): void {
    if (!this.smash(step, "#ff5a3c")) return;
    step.add(new Burst(this), { color: "#ffd23e", count: 22, size: 13, reach: 110, layer: 7 });
    const isNear = (body: RigidBody): boolean => step.space.distance(this, body) < BLAST_REACH;
    for (const prop of step.every(Prop).filter(isNear)) {
      const away = polar(step.space.offset(this, prop).angle, 420);
      prop.velocity = away.plus(vector(200, -300));
      prop.spin = 2 * away.x;
    }
    for (const buggy of step.every(Buggy).filter(isNear)) {
      buggy.push(step, vector(-0.25 * buggy.vx, 0));
      buggy.launch(step, 430, sounds.blast);
      buggy.jolt(step, 10);
    }
  }

  override draw(): Drawing {
    return drumArt;
  }
}

/** A length of a radio mast. */
export class Spar extends Prop {
  override shape = boxShape(SPAR.width, SPAR.height);
  override density = 0.12;
  isTop = false;

  protected onHit(step: Step, buggy: Buggy, jolt: number): void {
    if (jolt > 150) buggy.sound(step, sounds.clatter);
    if (this.wear > 0.12) this.smash(step, "#f4f0ff");
  }

  override draw(): Drawing {
    return sparArt(this.isTop);
  }
}

/** Holds a mast up in any wind, and snaps when a buggy hits it. */
export class Bolt extends WeldJoint {
  override breakForce = 400_000;
}
