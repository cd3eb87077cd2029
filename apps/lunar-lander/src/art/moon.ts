import { circle, type Drawing, line, place, polar, polygon, Random } from "@cosmic/core";
import { COLORS, PAD, points, SCREEN } from "./theme.ts";

const { width, height } = SCREEN;

function stars(random: Random): Drawing {
  const star = circle(1.2, { fill: "#8fa0bd" });
  return Array.from({ length: 55 }, () => {
    const [x, y] = [random.between(0, width), random.between(0, PAD.y)];
    return place(star, { x, y, alpha: random.between(0.2, 0.8) });
  });
}

/** A ragged skyline that sinks to the level of the pad in the middle. */
function ridge(random: Random, peak: number, stroke: string, fill: string): Drawing {
  const skyline = Array.from({ length: width / 20 + 1 }, (_, at) => {
    const away = Math.min(Math.max(Math.abs(20 * at - PAD.x) - 80, 0) / 260, 1);
    return { x: 20 * at, y: PAD.y - peak * away * random.between(0.55, 1) };
  });
  return [
    polygon([...skyline, ...points(width, height, 0, height)], { fill }),
    line(skyline, { stroke, glow: 5 }),
  ];
}

function crater(x: number, y: number, scale: number): Drawing {
  const rim = points(-30, 0, -20, -5, 0, -7, 20, -5, 30, 0, 18, 5, -18, 5);
  return place(polygon(rim, { stroke: "#36425e", fill: "#0a0e18" }), { x, y, scale });
}

const limb = Array.from({ length: 13 }, (_, at) => polar(15 * at - 90, 26));
const dusk = limb.map(({ x, y }) => ({ x: x / 5, y })).reverse();
const earth = [
  circle(26, { fill: "#0a1630" }),
  polygon([...limb, ...dusk], { fill: "#3f86e0", glow: 8 }),
];

/** The scenery, which never changes. */
export const moon: Drawing = [
  stars(new Random(1969)),
  place(earth, { x: 610, y: 110, angle: -30 }),
  ridge(new Random(11), 105, "#34405c", "#080b14"),
  ridge(new Random(20), 42, "#aab8d4", "#121826"),
  [crater(110, 636, 1.3), crater(285, 656, 0.8), crater(600, 650, 1.1), crater(730, 624, 0.6)],
  place(line(points(-66, 2, 66, 2), { stroke: COLORS.safe, lineWidth: 4, glow: 10 }), PAD),
];
