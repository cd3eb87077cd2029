import {
  arc,
  box,
  circle,
  type Drawing,
  line,
  type Point,
  place,
  polar,
  polygon,
  sinDeg,
  type Timer,
  text,
  type Vector,
  type View,
  vector,
} from "@cosmic/core";
import { ACCENT, DANGER, INK } from "./palette.ts";

/** A symmetrical outline, from the points of its right half. */
function mirrored(...half: readonly [number, number][]): Point[] {
  return [...half.map(([x, y]) => vector(x, y)), ...half.map(([x, y]) => vector(-x, y)).reverse()];
}

/** Exactly the upper eighth. */
const CAP_EDGE = [-22.5, -15, -7.5, 0, 7.5, 15, 22.5].map((lean) => polar(lean - 90, 60));
const CAP = [...CAP_EDGE, ...CAP_EDGE.map((point) => point.times(0.7)).reverse()];

const HULL = [
  circle(58, { fill: "#16233f", stroke: "#7fdcff", lineWidth: 4 }),
  arc(50, 45, 135, { stroke: "#3d6fa8", lineWidth: 4 }),
  polygon(mirrored([10, -12], [41, 10], [44, -8], [48, 24], [14, 24]), { fill: "#8ea4c4" }),
  polygon(mirrored([4, -42], [13, -16], [17, 26], [9, 36]), { fill: "#f1f5fb" }),
  polygon(mirrored([2, -22], [7, -8], [6, 8]), { fill: "#1493d6" }),
  polygon(CAP, { fill: ACCENT }),
  line(CAP_EDGE, { stroke: ACCENT, lineWidth: 2, glow: 8 }),
];

const FLAME = [
  polygon([vector(58, -14), vector(88, 0), vector(58, 14)], { fill: "#38b6ff", alpha: 0.8 }),
  polygon([vector(58, -7), vector(75, 0), vector(58, 7)], { fill: "#fff" }),
];

const ALERT = circle(60, { fill: DANGER, stroke: DANGER, glow: 16 });
const WARNING = place(
  [box(108, 38, { fill: "#b00000" }), text("MOVE!", { size: 30, bold: true })],
  { y: 10 },
);

const WRECK = [
  circle(58, { fill: INK, alpha: 0.7 }),
  circle(58, { stroke: DANGER, lineWidth: 4 }),
  line([vector(4, -58), vector(-12, -22), vector(12, -2), vector(-8, 24), vector(6, 58)], {
    stroke: "#ff7a1a",
    lineWidth: 4,
  }),
];

interface Fighter {
  readonly steering: Vector;
  readonly strain: Timer;
  readonly isCrushed: boolean;
}

export function fighterLook({ steering, strain, isCrushed }: Fighter, view: View): Drawing {
  if (isCrushed) return [HULL, WRECK];
  const flicker = 0.94 + 0.06 * sinDeg(view.time * 5000);
  return [
    steering.length > 0 && place(FLAME, { angle: steering.angle + 180, scale: flicker }),
    HULL,
    strain.running && [place(ALERT, { alpha: 0.6 + 0.3 * sinDeg(strain.progress * 900) }), WARNING],
  ];
}
