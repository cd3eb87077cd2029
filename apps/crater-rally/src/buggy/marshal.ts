import { Burst, cosDeg, Flyer, type Step, Timer, vector } from "@cosmic/core";
import { RACER_COLORS } from "../art/palettes.ts";
import { controls } from "../controls.ts";
import { Ground } from "../ground.ts";
import { sounds } from "../sounds.ts";
import { Buggy } from "./buggy.ts";

/** Slower than this, a buggy is in the way. */
const CRAWL = 70;
/** Two buggies this far apart cannot overlap. */
const CLEARANCE = 80;

/** Watches one buggy, and puts it back on the road when it has fallen, flipped or stuck. */
export class Marshal extends Flyer {
  buggy = 0;
  /** How long it has crawled, or gone backwards. */
  slowSeconds = 0;
  /** How long it has lain on its roof, or been driven and got nowhere. */
  troubleSeconds = 0;
  /** Runs after a rescue. */
  grace = new Timer(1.5, { running: false });

  override tick(step: Step): void {
    const buggy = step.find(Buggy, this.buggy);
    if (!buggy) {
      step.remove(this);
      return;
    }
    const ground = Ground.of(step);
    this.grace.rings(step.dt);
    this.slowSeconds = buggy.vx < CRAWL && !buggy.isParked ? this.slowSeconds + step.dt : 0;
    const change = this.#isInTrouble(step, buggy, ground) ? step.dt : -step.dt;
    this.troubleSeconds = Math.max(this.troubleSeconds + change, 0);
    const chasm = ground.chasmAt(buggy.x);
    if (chasm && buggy.y > chasm.rim + 150) this.#rescue(step, buggy, chasm.to);
    else if (this.troubleSeconds > 1) this.#rescue(step, buggy, buggy.x + 60);
    this.#haunt(step, buggy);
  }

  #isInTrouble(step: Step, buggy: Buggy, ground: Ground): boolean {
    if (cosDeg(buggy.angle) < 0 && buggy.y > ground.roadAt(buggy.x) - 60) return true;
    const isDriven = !buggy.isParked && step.input(controls, buggy.player).held.drive > 0.5;
    return isDriven && Math.abs(buggy.vx) < CRAWL;
  }

  #rescue(step: Step, buggy: Buggy, near: number): void {
    const ground = Ground.of(step);
    const x = (ground.chasmAt(near, 60)?.to ?? near - 60) + 60;
    const place = vector(x, ground.heightAt(x) - 70);
    buggy.setDown(step, place, ground.slopeAt(x), 200);
    buggy.sound(step, sounds.rescue);
    step.add(new Burst(place), { color: RACER_COLORS[buggy.player], count: 24, size: 4 });
    this.troubleSeconds = 0;
    this.grace.restart();
  }

  /** A ghost turns solid only once it is clear of the others. */
  #haunt(step: Step, buggy: Buggy): void {
    const overlaps = (other: Buggy): boolean =>
      other !== buggy && step.space.distance(buggy, other) < CLEARANCE;
    const isGhost =
      this.grace.running ||
      this.slowSeconds > 0.8 ||
      (buggy.isGhost && (buggy.isParked || step.every(Buggy).some(overlaps)));
    for (const part of buggy.parts(step)) part.isGhost = isGhost;
  }
}
