import { circle, type Drawing, place, polygon, sinDeg, type View, vector } from "@cosmic/core";
import { COLORS, lensFor, neon, playerColor } from "./pen.ts";

const HULL = [vector(16, 0), vector(-11, 11), vector(-6, 0), vector(-11, -11)];
const FLAME = [vector(0, 4), vector(-15, 0), vector(0, -4)];
/** Where the five moves of a shot fired now would end. */
const SIGHTS = [30, 60, 90, 120, 150];

interface Spaceship {
  readonly radius: number;
  readonly player: number;
  readonly flying: boolean;
  readonly thrusting: boolean;
}

export function drawSpaceship(ship: Spaceship, view: View): Drawing {
  const lens = lensFor(ship.radius, view);
  const color = playerColor(ship.player);
  const isLive = ship.flying && !view.ending;
  const flicker = 1 + 0.25 * sinDeg(view.time * 5000);
  const flame = polygon(FLAME, { ...neon(COLORS.flame, lens, 1.5), fill: "#fff2c4" });
  const hull = [
    isLive && ship.thrusting && place(flame, { x: -9, scale: flicker }),
    polygon(HULL, { ...neon(color, lens, 2.2), fill: "#0b2233" }),
  ];
  const sight = circle(1.4 / view.zoom, { fill: color, alpha: 0.35 });
  return [
    isLive && SIGHTS.map((x) => place(sight, { x })),
    place(hull, { scale: lens.scale, alpha: ship.flying ? 1 : 0.55, layer: 2 }),
  ];
}
