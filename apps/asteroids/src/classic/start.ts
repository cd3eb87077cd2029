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
  for (let boulder = 0; boulder < BOULDERS; boulder++) Boulder.scatter(step, ship);
  step.add(new Referee());
}
