import {
  arc,
  circle,
  type Drawing,
  type Point,
  place,
  polar,
  polygon,
  sinDeg,
  text,
  type View,
} from "@cosmic/core";
import { UNIT } from "../field.ts";
import type { Color, Matter } from "../matter.ts";
import { COLORS, INK } from "./palette.ts";

/** Leaves room for the outline, so that pieces that touch look as if they just do. */
const RADIUS = UNIT / 2 - 1.5;

function regular(sides: number, radius: number, first: number): Point[] {
  return Array.from({ length: sides }, (_, at) => polar(first + (at * 360) / sides, radius));
}

/** Each colour has its own letter and its own badge, for players who cannot tell them apart. */
function particle(color: Color, badge: readonly Point[], ink: string): Drawing {
  return [
    circle(RADIUS, { fill: COLORS[color], stroke: INK, lineWidth: 3 }),
    arc(RADIUS - 6, 205, 240, { stroke: "#fff", lineWidth: 4, alpha: 0.65 }),
    polygon(badge, { stroke: ink, lineWidth: 3 }),
    text(color.charAt(0).toUpperCase(), { fill: ink, size: 26, bold: true }),
  ];
}

const CRAGS = [1, 0.97, 0.84, 1, 0.98, 1, 0.86, 0.99, 1, 0.88, 1, 0.96, 0.87];

const LOOKS: Readonly<Record<Matter, Drawing>> = {
  red: particle("red", regular(3, 31, -90), "#fff"),
  green: particle("green", regular(4, 26, 45), INK),
  blue: particle("blue", regular(4, 28, 0), "#fff"),
  debris: [
    polygon(
      CRAGS.map((crag, at) => polar((at * 360) / CRAGS.length, crag * RADIUS)),
      { fill: COLORS.debris, stroke: INK, lineWidth: 3 },
    ),
    place(circle(9, { fill: "#5c5c5c" }), { x: -12, y: -10 }),
    place(circle(6, { fill: "#5c5c5c" }), { x: 15, y: 4 }),
    place(circle(4, { fill: "#5c5c5c" }), { x: -4, y: 19 }),
  ],
};

/** Debris tumbles as it falls. */
export function pieceLook({ matter, y }: { matter: Matter; y: number }): Drawing {
  return place(LOOKS[matter], { angle: matter === "debris" ? y / 2 : 0, layer: 1 });
}

const GLARE = circle(RADIUS, { fill: "#fff", layer: 2 });
const HALO = circle(RADIUS, { stroke: "#fff", lineWidth: 5, glow: 12, layer: 2 });

/** Over a piece that is about to clear. A frozen field keeps only the halo. */
export function flashLook({ time, ending }: View): Drawing {
  return [HALO, !ending && place(GLARE, { alpha: 0.4 + 0.3 * sinDeg(time * 360 * 5) })];
}
