import { type Body, leadTarget, polar, turnBetween } from "@cosmic/core";
import type { Handling } from "../handling.ts";
import { type Blip, closestPass } from "./blip.ts";

/** A target on a collision course goes ahead of others that are this many seconds handier. */
const URGENCY = 3;

/** The heading for the target that is quickest to turn to and hit, threats first. */
export function bestAim(
  ship: Body,
  handling: Handling,
  targets: readonly Blip[],
): number | undefined {
  let best: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const { body, offset, drift } of targets) {
    const aim = leadTarget(offset, drift, handling.shotSpeed);
    if (!aim) continue;
    const turning = Math.abs(turnBetween(ship.angle, aim.angle)) / handling.turnRate;
    const isThreat = closestPass(offset, drift, 3) < ship.radius + body.radius + 10;
    const cost = 2 * turning + aim.seconds - (isThreat ? URGENCY : 0);
    if (cost < least) [best, least] = [aim.angle, cost];
  }
  return best;
}

/** Whether a shot fired now would hit something. */
export function isLinedUp(ship: Body, handling: Handling, targets: readonly Blip[]): boolean {
  const muzzle = polar(ship.angle, ship.radius);
  const shot = polar(ship.angle, handling.shotSpeed);
  return targets.some(
    ({ body, offset, drift }) =>
      closestPass(offset.minus(muzzle), drift.minus(shot), handling.shotLife - 0.2) < body.radius,
  );
}
