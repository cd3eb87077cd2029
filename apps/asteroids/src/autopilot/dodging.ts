import { type Body, polar, vector } from "@cosmic/core";
import type { Handling } from "../handling.ts";
import { type Blip, closestPass } from "./blip.ts";

/** Turns one way for a while, and thrusts from a given moment on. */
interface Maneuver {
  readonly turn: number;
  readonly turnFor: number;
  readonly thrustFrom: number;
}

/** The first move of the best way out, and the seconds until it would fail, if it does. */
export interface Escape {
  readonly turn: number;
  readonly thrust: boolean;
  readonly impact: number;
}

const HORIZON = 1.5;
const SLICE = 0.05;
const BURN = 0.9;
const MARGIN = 5;

const MANEUVERS: readonly Maneuver[] = [
  { turn: 0, turnFor: 0, thrustFrom: 0 },
  ...[-1, 1].flatMap((turn) => [
    { turn, turnFor: 0.4, thrustFrom: 0 },
    { turn, turnFor: 0.9, thrustFrom: 0 },
    { turn, turnFor: 0.4, thrustFrom: 0.3 },
    { turn, turnFor: 0.8, thrustFrom: 0.6 },
  ]),
];

/** A way out, or `undefined` when coasting is safe. */
export function escapeFrom(
  hazards: readonly Blip[],
  ship: Body,
  handling: Handling,
): Escape | undefined {
  const gap = ({ body, offset, drift }: Blip): number =>
    closestPass(offset, drift, HORIZON) - ship.radius - body.radius;
  const near = hazards.filter((hazard) => gap(hazard) < handling.acceleration * BURN * HORIZON);
  if (!near.some((hazard) => gap(hazard) < MARGIN)) return undefined;
  const [best] = MANEUVERS.map((maneuver) => ({
    maneuver,
    ...rehearse(maneuver, near, ship, handling),
  })).sort((a, b) => b.room - a.room);
  return (
    best && {
      turn: best.maneuver.turn,
      thrust: best.maneuver.thrustFrom === 0,
      impact: best.impact,
    }
  );
}

/** Flies a manoeuvre in the mind, and gives the least room that it leaves and any time of impact. */
function rehearse(
  { turn, turnFor, thrustFrom }: Maneuver,
  hazards: readonly Blip[],
  ship: Body,
  { turnRate, acceleration }: Handling,
): { room: number; impact: number } {
  let position = vector(0, 0);
  let velocity = position;
  let room = Number.POSITIVE_INFINITY;
  let impact = Number.POSITIVE_INFINITY;
  for (let time = SLICE; time <= HORIZON; time += SLICE) {
    if (time > thrustFrom && time <= thrustFrom + BURN) {
      const heading = ship.angle + turn * turnRate * Math.min(time, turnFor);
      velocity = velocity.plus(polar(heading, acceleration * SLICE));
    }
    position = position.plus(velocity.times(SLICE));
    for (const { body, offset, drift } of hazards) {
      const gap = offset.plus(drift.times(time)).minus(position).length - ship.radius - body.radius;
      room = Math.min(room, gap);
      if (gap <= 0) impact = Math.min(impact, time);
    }
  }
  return { room, impact };
}
