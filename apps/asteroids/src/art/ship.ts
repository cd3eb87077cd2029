import {
  type Body,
  circle,
  type Drawing,
  line,
  place,
  polygon,
  sinDeg,
  text,
  vector,
} from "@cosmic/core";
import { COLORS } from "./colors.ts";

export const NOSE = vector(22, 0);
export const OUTLINE = [
  NOSE,
  vector(-4, 9),
  vector(-16, 16),
  vector(-10, 0),
  vector(-16, -16),
  vector(-4, -9),
];
const CANOPY = [vector(10, 0), vector(-2, 3), vector(-2, -3)];
const PLUME = [vector(0, 6), vector(-26, 0), vector(0, -6)];
const TRAIL = [vector(0, 0), vector(-16, 0)];

const flame = [
  line(PLUME, { stroke: COLORS.flame, lineWidth: 2.5, glow: 10 }),
  place(polygon(PLUME, { fill: COLORS.shot }), { scale: 0.5 }),
];

export function shipColor(player: number): string {
  return [COLORS.ship, COLORS.secondShip, COLORS.thirdShip][player] ?? COLORS.fourthShip;
}

export function hull(color: string, thrusting: boolean, time: number): Drawing {
  const flicker = 0.85 + 0.15 * sinDeg(5300 * time) * sinDeg(1700 * time);
  return [
    thrusting && place(flame, { x: -15, scale: flicker }),
    polygon(OUTLINE, { stroke: color, lineWidth: 2.5, glow: 9 }),
    polygon(CANOPY, { fill: "#fff" }),
  ];
}

/** A ring that closes in on the origin as `progress` goes from 0 to 1. */
export function beacon(color: string, progress: number): Drawing {
  if (progress >= 1) return undefined;
  const ring = circle(140, { stroke: color, lineWidth: 3, glow: 10 });
  return place(ring, { scale: 1 - 0.85 * progress, alpha: Math.min(4 * (1 - progress), 1) });
}

/** The ring round a ship that has just arrived, with its player's number kept upright. */
export function shield(player: number, secondsLeft: number, shipAngle: number): Drawing {
  if (secondsLeft <= 0) return undefined;
  const color = shipColor(player);
  const number = place(text(`P${player + 1}`, { size: 28, fill: color, bold: true }), { y: -56 });
  const ring = circle(34, { stroke: color, lineWidth: 2, glow: 12 });
  return place([ring, number], { angle: -shipAngle, alpha: Math.min(secondsLeft, 0.8) });
}

/** A spark with a tail, which dims just before it expires. */
export function shot(body: Body, color: string, secondsLeft: number): Drawing {
  const spark = [
    line(TRAIL, { stroke: color, alpha: 0.25, glow: 3 }),
    circle(3, { fill: color, glow: 8 }),
  ];
  return place(spark, { angle: body.velocity.angle, alpha: Math.min(0.4 + 3 * secondsLeft, 1) });
}
