import { box, clamp, type Drawing, line, place, polygon, text } from "@cosmic/core";
import { SAFE_VELOCITY, type Status } from "../lander.ts";
import { COLORS, PAD, points } from "./theme.ts";

const BAR = 190;

export function gauges({ altitude, velocity, fuel }: Status, tank: number): Drawing {
  const isSafe = velocity >= SAFE_VELOCITY;
  const speedColor = isSafe ? COLORS.safe : COLORS.danger;
  const limit = line(points(BAR / 3, 68, BAR / 3, 92), { stroke: COLORS.white });
  const rows = [
    reading("ALTITUDE", altitude, COLORS.ice),
    [
      reading(isSafe ? "VELOCITY" : "VELOCITY  TOO FAST", velocity, speedColor),
      bar(velocity / (3 * SAFE_VELOCITY), speedColor),
      limit,
    ],
    [
      reading(fuel > 0 ? "FUEL" : "FUEL  EMPTY", fuel, fuel > 0 ? COLORS.gold : COLORS.danger),
      bar(fuel / Math.max(tank, 1), COLORS.gold),
    ],
  ];
  return rows.map((row, at) => place(row, { x: 36, y: [44, 150, 286][at] }));
}

/** In real time, a bar that fills as the next turn comes, so that a burn can be timed. */
export function turnClock(progress: number): Drawing {
  const label = text("NEXT TURN", { size: 22, fill: COLORS.label, align: "left" });
  return place([place(label, { y: 56 }), bar(progress, COLORS.ice)], { x: 36, y: 360 });
}

function reading(label: string, value: number, fill: string): Drawing {
  return [
    text(label, { size: 22, fill: COLORS.label, align: "left" }),
    place(text(value, { size: 48, fill, align: "left", glow: 6, bold: true }), { y: 40 }),
  ];
}

function bar(share: number, fill: string): Drawing {
  const width = BAR * clamp(share, 0, 1);
  return [
    place(box(BAR, 8, { fill: COLORS.faint }), { x: BAR / 2, y: 80 }),
    width > 0 && place(box(width, 8, { fill, glow: 5 }), { x: width / 2, y: 80 }),
  ];
}

/** A ruler up the right side, with a pointer level with the lander's feet. */
export function altimeter(altitude: number, scale: number): Drawing {
  let interval = 5;
  while (interval * scale < 70) interval *= String(interval).startsWith("5") ? 2 : 5;
  const tick = line(points(-8, 0, 8, 0), { stroke: COLORS.label });
  const marks: Drawing[] = [];
  for (let height = interval; height * scale < PAD.y - 30; height += interval) {
    const label = text(height, { size: 22, fill: COLORS.label, align: "right" });
    marks.push(place([tick, place(label, { x: -34 })], { y: -height * scale }));
  }
  const pointer = polygon(points(-6, 0, -24, -9, -24, 9), { fill: COLORS.ice, glow: 6 });
  const rail = line(points(0, 0, 0, 30 - PAD.y), { stroke: COLORS.faint });
  return place([rail, marks, place(pointer, { y: -altitude * scale })], { x: 768, y: PAD.y });
}
