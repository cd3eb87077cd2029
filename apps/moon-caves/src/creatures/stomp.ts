import type { Body, Step } from "@cosmic/core";
import { kickDust, shake } from "../effects.ts";
import type { Pip } from "../pip.ts";
import { sounds } from "../sounds.ts";

const BOUNCE = { low: 30, high: 62 };

/** Pip bounces off a creature that she comes down on, and is hurt by one that she runs into. */
export function isStomped(step: Step, creature: Body, pip: Pip): boolean {
  if (pip.isHurt) return false;
  if (pip.onFloor || step.space.offset(creature, pip).y > -3) {
    pip.hit(step);
    return false;
  }
  pip.bounce(creature, pip.isJumpHeld || pip.isSlamming ? BOUNCE.high : BOUNCE.low);
  kickDust(step, creature, -40, 40);
  step.play(sounds.stomp, creature);
  shake(step, 1.5, 0.12);
  return true;
}
