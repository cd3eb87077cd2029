import {
  circle,
  type Drawing,
  place,
  polygon,
  sinDeg,
  type Timer,
  type View,
  vector,
} from "@cosmic/core";
import { COLORS, lensFor, neon } from "./pen.ts";

const BOLT = [
  vector(2, -8),
  vector(-5, 1),
  vector(-1, 1),
  vector(-2, 8),
  vector(5, -1),
  vector(1, -1),
];

export function drawFuelCell(
  { carrier, life, radius }: { carrier: number; life: Timer; radius: number },
  view: View,
): Drawing {
  const lens = lensFor(radius, view);
  const pulse = sinDeg(view.time * 720);
  const isFading = life.progress > 0.7 && sinDeg(view.time * 2000) < 0;
  const cell = [
    !carrier && circle(radius + 3, { ...neon(COLORS.fuel, lens), fill: "#07261a" }),
    polygon(BOLT, { ...neon(COLORS.fuel, lens, 1.2), fill: COLORS.fuel }),
  ];
  const scale = lens.scale * (1 + 0.1 * pulse);
  return place(cell, { scale, alpha: isFading ? 0.35 : 1, layer: 1 });
}
