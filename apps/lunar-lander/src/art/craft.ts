import {
  circle,
  type Drawing,
  ease,
  line,
  place,
  polar,
  polygon,
  Random,
  sinDeg,
} from "@cosmic/core";
import { COLORS, points } from "./theme.ts";

const hull = { stroke: COLORS.white, fill: "#0b101c", glow: 5 };
const foil = { stroke: COLORS.gold, glow: 5 };

/** The lander stands on the origin. It is kept in parts so that a crash can scatter them. */
const parts: Drawing[] = [
  polygon(points(-6, -20, 6, -20, 10, -10, -10, -10), { stroke: COLORS.label }),
  line(points(-24, -36, -36, -26, -42, 0, -48, 0, -36, 0, -42, 0, -39, -13, -24, -21), foil),
  line(points(24, -36, 36, -26, 42, 0, 48, 0, 36, 0, 42, 0, 39, -13, 24, -21), foil),
  polygon(points(-24, -40, 24, -40, 24, -20, -24, -20), { ...foil, fill: "#2b2009" }),
  polygon(points(-13, -42, -22, -51, -22, -64, -11, -75, 11, -75, 22, -64, 22, -51, 13, -42), hull),
  polygon(points(-14, -64, -4, -64, -4, -54), { fill: COLORS.ice }),
  polygon(points(14, -64, 4, -64, 4, -54), { fill: COLORS.ice }),
  line(points(10, -75, 15, -86, 9, -89, 21, -83), { stroke: COLORS.white }),
];

const flame = [
  polygon(points(-9, 0, -12, 12, 0, 46, 12, 12, 9, 0), { fill: COLORS.flame, glow: 12 }),
  polygon(points(-5, 0, -6, 8, 0, 27, 6, 8, 5, 0), { fill: "#fff3c4" }),
];

const flag = [
  line(points(0, 0, 0, -56), { stroke: COLORS.white }),
  polygon(points(0, -56, 32, -46, 0, -36), { fill: COLORS.safe, glow: 6 }),
];

/** In flight, `progress` of the way through a turn. */
export function craft(burn: number, progress: number): Drawing {
  const size = Math.min(0.6 + 0.3 * Math.sqrt(burn), 1.5) + 0.1 * sinDeg(2500 * progress);
  // It dies down to a glow, which stays to show that the last turn was a burn.
  const scale = size * (1 - 0.5 * ease("in", 4 * progress - 3));
  return [burn > 0 && place(flame, { y: -10, scale }), parts];
}

/** The legs give a little, dust rolls away and a flag goes up. */
export function landed(seconds: number): Drawing {
  return [
    spray(seconds, COLORS.label, 14, 150),
    place(parts, { y: 5 * sinDeg(180 * ease("out", 2 * seconds)) }),
    seconds > 0.6 && place(flag, { x: 76, scale: ease("back", 2 * (seconds - 0.6)) }),
  ];
}

/** A flash, and the parts tumble through the air and lie where they fall. */
export function wreck(seconds: number): Drawing {
  const random = new Random(13);
  const flight = Math.min(seconds / 1.3, 1);
  const debris = parts.map((part, at) =>
    place(place(part, { y: at < 4 ? 20 : 60 }), {
      x: random.between(-130, 130) * flight,
      y: (at < 4 ? -20 : -60) * (1 - flight) - random.between(200, 700) * flight * (1 - flight),
      angle: random.between(-400, 400) * flight,
    }),
  );
  const flash = circle(60, { fill: "#ffe9b0", glow: 30 });
  return [
    debris,
    place(flash, { y: -25, scale: 0.6 + 2 * flight, alpha: 1 - 4 * flight }),
    spray(seconds, COLORS.flame, 90, 280),
  ];
}

/** Specks thrown left and right, up to `rise` degrees above the ground. */
function spray(seconds: number, fill: string, rise: number, reach: number): Drawing {
  const random = new Random(7);
  const speck = circle(2.5, { fill });
  return Array.from({ length: 50 }, () => {
    const distance = random.between(0.2, 1) * reach * ease("out", seconds / 1.5);
    const { x, y } = polar(-random.between(0, rise), distance);
    return place(speck, { x: random.pick([x, -x]), y, alpha: 1 - seconds / 1.5 });
  });
}
