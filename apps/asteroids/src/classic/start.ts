import type { Step } from "@cosmic/core";
import { Boulder } from "./boulder.ts";
import { Bullet } from "./bullet.ts";
import { ClassicShip } from "./classic-ship.ts";
import { BOULDERS, Referee } from "./referee.ts";
import { Stars } from "./stars.ts";

export const classicKinds = { Boulder, Bullet, ClassicShip, Referee, Stars };

export function startClassic(step: Step): void {
  Stars.scatter(step);
  const ship = step.add(new ClassicShip(), { position: step.space.center });
  const boulders: Boulder[] = [];
  while (boulders.length < BOULDERS) boulders.push(Boulder.scatter(step, ship, boulders));
  step.add(new Referee());
}
