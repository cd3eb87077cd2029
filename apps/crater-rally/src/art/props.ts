import { box, circle, type Drawing, line, place, polygon, sinDeg, wrap } from "@cosmic/core";
import { inked, points } from "./outline.ts";
import { CREAM, INK, LAYERS, SUN } from "./palettes.ts";

export const CRATE = 28;
export const PANE = { width: 10, height: 84 };
export const DRUM = { width: 24, height: 32 };
export const SPAR = { width: 12, height: 56 };
export const PLANK = { width: 44, height: 10 };
export const SEE_SAW = { length: 320, thickness: 10, height: 38 };

const WOOD = "#e9a552";
const DARK_WOOD = "#9c5a35";
const RED = "#ff5a3c";

function prop(...parts: Drawing[]): Drawing {
  return place(parts, { layer: LAYERS.props });
}

export const crateArt = prop(
  box(CRATE - 1, CRATE - 1, inked(WOOD)),
  line(points(-8, 8, -8, -8, 8, -8, 8, 8, -8, 8, 8, -8), { stroke: DARK_WOOD }),
);

export const paneArt = prop(
  box(PANE.width, PANE.height, { fill: "#c8fbff", alpha: 0.55 }),
  box(PANE.width, PANE.height, { stroke: "#fff", lineWidth: 1.5 }),
  line(points(-3, -14, 3, -26), { stroke: "#fff" }),
);

export const drumArt = prop(
  box(DRUM.width, DRUM.height, inked(RED)),
  polygon(points(0, -8, 8, 6, -8, 6), inked(SUN, 1.5)),
);

const spar = prop(
  box(SPAR.width, SPAR.height, inked(CREAM)),
  line(points(-4, 26, 4, 13, -4, 0, 4, -13, -4, -26), { stroke: RED, lineWidth: 3 }),
);
const dish = prop(
  polygon(points(-6, -52, -2, -36, 8, -28, 22, -26), inked(CREAM)),
  place(circle(3.5, { fill: RED, glow: 6 }), { x: 14, y: -46 }),
);

export function sparArt(isTop: boolean): Drawing {
  return [spar, isTop && dish];
}

export const plankArt = prop(
  line(points(-23, -32, 0, -30, 23, -32), { stroke: CREAM, lineWidth: 2.5 }),
  line(points(0, -30, 0, 0), { stroke: CREAM, lineWidth: 1.5 }),
  line(points(-24, 0, 24, 0), { stroke: CREAM, lineWidth: 3 }),
  box(PLANK.width - 6, PLANK.height, inked(WOOD)),
);

export const postArt = prop(place(box(9, 54, inked(DARK_WOOD)), { y: -16, layer: 0.5 }));

export const seeSawArt = prop(
  box(SEE_SAW.length, SEE_SAW.thickness, inked(CREAM)),
  [-140, -60, 20, 100].map((x) => place(box(40, 8, { fill: RED }), { x })),
  circle(6, inked(SUN)),
);

export const trestleArt = prop(
  polygon(points(0, -4, 24, SEE_SAW.height, -24, SEE_SAW.height), inked("#8d86a8")),
);

const cell = prop(
  circle(13, { fill: "#1b5e8c", stroke: "#8dfcff", glow: 6 }),
  polygon(points(3, -9, -6, 2, -1, 2, -3, 9, 6, -2, 1, -2), { fill: "#e6ffff" }),
);

export function cellArt(time: number): Drawing {
  return place(cell, { y: 3 * sinDeg(time * 240) });
}

const cone = prop(polygon(points(-40, 3, -20, -7, 20, -7, 40, 3), inked("#8d86a8")));
const steam = circle(14, { fill: "#fff" });

export function geyserArt(time: number): Drawing {
  const puffs = Array.from({ length: 9 }, (_, puff) => {
    const age = wrap(1.3 * time + puff / 9, 1);
    const x = 16 * age * sinDeg(puff * 140);
    return place(steam, { x, y: -170 * age - 8, scale: 0.7 + 1.3 * age, alpha: 0.7 * (1 - age) });
  });
  return [puffs, cone];
}

const check = box(12, 12, { fill: INK });

/** The flag over the starting line. */
export const gantryArt = place(
  [
    place(box(7, 170, inked(CREAM)), { y: -85 }),
    place(box(72, 48, inked(CREAM)), { x: 39, y: -144 }),
    Array.from({ length: 12 }, (_, at) => {
      const row = Math.floor(at / 3);
      return place(check, { x: 9 + 24 * (at % 3) + 12 * (row % 2), y: -162 + 12 * row });
    }),
  ],
  { layer: LAYERS.scenery },
);
