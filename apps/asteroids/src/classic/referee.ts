import { type Census, type Drawing, Flyer, type Step, type View } from "@cosmic/core";
import { classicPanel } from "../art/panels.ts";
import { sounds } from "../sounds.ts";
import { Boulder } from "./boulder.ts";
import { Bullet } from "./bullet.ts";
import { ClassicShip, MOST_BULLETS } from "./classic-ship.ts";

export const BOULDERS = 10;

/** Calls the end of a classic game, and keeps count until then. */
export class Referee extends Flyer {
  override endInteractions(step: Step): void {
    if (!step.first(ClassicShip)) step.end("lost", { message: "Your ship is lost" });
    else if (!step.first(Boulder)) {
      step.play(sounds.victory);
      step.end("won", { message: "The field is clear" });
    }
  }

  override draw(view: View): Drawing {
    const shots = MOST_BULLETS - view.every(Bullet).length;
    return classicPanel(classicScore(view), view.every(Boulder).length, shots, view);
  }
}

export function classicScore(census: Census): number {
  return 100 * (BOULDERS - census.every(Boulder).length);
}
