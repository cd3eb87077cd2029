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
  type View,
  vector,
  wrap,
} from "@cosmic/core";
import type { Buggy } from "../buggy/buggy.ts";
import { label, shortName } from "./lettering.ts";
import { inked, points } from "./outline.ts";
import { CREAM, INK, LAYERS, RACER_COLORS, SUN } from "./palettes.ts";

export const WHEEL_RADIUS = 13;
export const HULL = points(-33, -7, -12, -10, 18, -7, 38, 2, 31, 9, -30, 9);

const GHOSTLY = 0.5;

const tyre = polygon(
  Array.from({ length: 32 }, (_, at) => polar(at * 11.25, WHEEL_RADIUS + (at % 4 < 2 ? 0.8 : -1))),
  { fill: "#33254a", stroke: INK, lineWidth: 1.5 },
);

const wheels = RACER_COLORS.map((color) => [
  tyre,
  circle(7, { fill: CREAM }),
  arc(7, 0, 120, { fill: color }),
  circle(2.2, { fill: INK }),
]);

export function wheelArt(player: number, isGhost: boolean): Drawing {
  return place(wheels[player], { layer: LAYERS.buggy + 1, alpha: isGhost ? GHOSTLY : 1 });
}

const bodies = RACER_COLORS.map((color) => [
  place(box(10, 10, inked("#8d86a8")), { x: -35, y: -1 }),
  place(circle(13, { fill: "#bff4ff", alpha: 0.55 }), { x: -3, y: -10 }),
  place(circle(7, inked(CREAM, 1.5)), { x: -4, y: -13 }),
  place(box(7, 4.5, { fill: INK }), { x: -0.5, y: -13.5 }),
  place(circle(13, { stroke: INK }), { x: -3, y: -10 }),
  polygon(points(-22, -7, -31, -19, -39, -19, -33, -6), inked(color)),
  polygon(HULL, inked(color)),
  line(points(-29, 1, 30, 1), { stroke: CREAM, lineWidth: 3 }),
  place(circle(2.6, inked(SUN, 1)), { x: 27, y: -2.5 }),
]);

const flame = [
  polygon(points(0, -6, -16, -8, -52, 0, -16, 8, 0, 6), { fill: "#ff7a2e", glow: 8 }),
  polygon(points(0, -3.5, -12, -4, -28, 0, -12, 4, 0, 3.5), { fill: "#fff7c2" }),
];

const swingArm = place(box(22, 4, inked("#cfc8e8", 1.5)), { x: -11 });
const pointer = polygon(points(-8, -2, 8, -2, 0, 9), inked(CREAM));
const puff = circle(5, { fill: CREAM });

/** `hubs` are the wheels' places, in the buggy's own coordinates. */
export function buggyArt(buggy: Buggy, hubs: readonly Point[], view: View): Drawing {
  const { player, isGhost, isBoosting, angle } = buggy;
  const flicker = 1 + 0.2 * sinDeg(view.time * 5000);
  const machine = [
    buggy.airSeconds === 0 && buggy.vx > 120 && dust(view.time, buggy.vx),
    isBoosting && place(flame, { x: -40, y: -1, scale: flicker }),
    hubs.map(({ x, y }) => {
      const arm = vector(x * 0.5, y - 4);
      return place(swingArm, { x, y, angle: arm.angle });
    }),
    bodies[player],
  ];
  return [
    place(machine, { layer: LAYERS.buggy, alpha: isGhost ? GHOSTLY : 1 }),
    place(tag(buggy, view), {
      angle: -angle,
      scale: Math.min(1 / view.zoom, 1.4),
      layer: LAYERS.tags,
    }),
  ];
}

/** What the back wheel throws up. */
function dust(time: number, speed: number): Drawing {
  return [0, 1, 2, 3].map((at) => {
    const age = wrap(4 * time + at / 4, 1);
    const [x, y] = [-34 - 0.13 * speed * age, 23 - age * (8 + 4 * at)];
    return place(puff, { x, y, scale: 0.6 + age, alpha: 0.45 * (1 - age) });
  });
}

/** A rival has a name. A player's own buggy has a pointer, and praise for a flip. */
function tag({ player, applause }: Buggy, view: View): Drawing {
  if (player !== view.player) {
    const name = shortName(view.seats[player]?.name ?? "");
    return label(name, 13, { color: RACER_COLORS[player], y: -40 });
  }
  if (applause.running) return label("FLIP!", 22, { color: SUN, y: -50 - 30 * applause.progress });
  return view.seats.length > 1 && place(pointer, { y: -46 });
}
