import { arc, circle, cosDeg, type Drawing, place, polygon, sinDeg, vector } from "@cosmic/core";
import { COLORS } from "./colors.ts";

const style = { stroke: COLORS.saucer, lineWidth: 2.5, glow: 9 };
const dish = [
  vector(-22, 2),
  vector(-10, -5),
  vector(10, -5),
  vector(22, 2),
  vector(11, 10),
  vector(-11, 10),
];
const body = [polygon(dish, style), place(arc(9, 180, 360, style), { y: -5 })];
const lamp = circle(1.8, { fill: "#fff" });

/** A dish and a dome, with lamps that go round the rim. */
export function saucer(radius: number, time: number): Drawing {
  const lamps = [0, 60, 120].map((phase) => {
    const angle = (phase + 200 * time) % 180;
    return place(lamp, { x: 15 * cosDeg(angle), y: 2.5, alpha: sinDeg(angle) });
  });
  // The small one is drawn a little over its size, or it could hardly be seen.
  return place([body, lamps], { scale: 0.2 + (0.8 * radius) / 15 });
}
