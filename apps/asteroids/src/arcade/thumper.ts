import { Flyer, type Step, Timer } from "@cosmic/core";
import { sounds } from "../sounds.ts";
import { Rock } from "./rock.ts";
import { Ship } from "./ship.ts";

/** The gap between notes, in sixtieths of a second. */
const GAP = { longest: 30, shortest: 8 };

/** The heartbeat, which quickens for as long as a ship is among rocks. */
export class Thumper extends Flyer {
  gap = GAP.longest;
  high = false;
  beat = new Timer(GAP.longest / 60);
  quicken = new Timer(127 / 60, { repeats: true });

  override tick(step: Step): void {
    if (step.first(Ship) && step.first(Rock)) this.#thump(step);
    else this.#reset();
  }

  #thump(step: Step): void {
    if (this.quicken.rings(step.dt)) this.gap = Math.max(this.gap - 1, GAP.shortest);
    if (!this.beat.rings(step.dt)) return;
    step.play(this.high ? sounds.beatHigh : sounds.beatLow);
    this.high = !this.high;
    this.beat.restart(this.gap / 60);
  }

  #reset(): void {
    this.gap = GAP.longest;
    this.high = false;
    this.beat.restart(GAP.longest / 60);
    this.quicken.restart();
  }
}
