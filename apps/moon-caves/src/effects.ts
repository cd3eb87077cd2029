import { Body, Burst, Camera, type Drawing, type Point, type Step } from "@cosmic/core";
import { look } from "./art/looks.ts";

/** A puff of dust, which drifts and is gone. */
export class Dust extends Body {
  age = 0;

  override tick(step: Step): void {
    this.age += step.dt;
    if (this.age > 0.33) step.remove(this);
  }

  override draw(): Drawing {
    return look("dust", this.age, { alpha: 0.7 });
  }
}

/** Kicks up a puff of dust at each of some speeds across. */
export function kickDust(step: Step, position: Point, ...speeds: number[]): void {
  for (const vx of speeds) step.add(new Dust(), { position, vx, vy: -10 });
}

export function sparkle(step: Step, at: Point, color: string, count = 7): void {
  step.add(new Burst(at), { color, count, size: 1, reach: 8 + count, seconds: 0.3 + count / 60 });
}

export function scatterRubble(step: Step, at: Point, color: string): void {
  step.add(new Burst(at), { color, count: 9, size: 1.8, reach: 26, gravity: 380, seconds: 0.55 });
}

export function shake(step: Step, size: number, seconds = 0.25): void {
  step.first(Camera)?.shake(size, seconds);
}
