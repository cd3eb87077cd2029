import { box, circle, type Drawing, hud, place } from "@cosmic/core";
import { BARRIER, FIELD, PLAY, STORAGE, WIDTH } from "../field.ts";
import { ACCENT } from "./palette.ts";
import { MARGIN, TOP_HUD } from "./screen.ts";

const STEEL = "#2b3552";
const CELL = box(36, 44, { fill: "#1a2f63" });

/** A solar wing, round the point where its boom meets the wall. */
const WING = [
  place(box(40, 8, { fill: STEEL }), { x: 20 }),
  place(box(84, 292, { fill: "#182036" }), { x: 80 }),
  [61, 99].map((x) => [-120, -72, -24, 24, 72, 120].map((y) => place(CELL, { x, y }))),
];

/** One side of the station, from the middle of its wall. It is the same either way up. */
const WALL = [
  [-1, 1].map((end) => place(WING, { y: end * (FIELD.bottom / 2 - 170) })),
  place(box(14, FIELD.bottom, { fill: STEEL }), { x: 7 }),
];

const CLAMP = [box(26, BARRIER + 12, { fill: "#3d4a72" }), circle(4, { fill: ACCENT })];

/** What is outside the field. */
export const HULL: Drawing = hud(
  [
    place(WALL, { x: WIDTH, y: FIELD.bottom / 2 }),
    place(WALL, { y: FIELD.bottom / 2, angle: 180 }),
    [PLAY.top, STORAGE.top].map((below) =>
      [-13, WIDTH + 13].map((x) => place(CLAMP, { x, y: below - BARRIER / 2, layer: 2 })),
    ),
  ],
  { x: MARGIN, y: TOP_HUD },
);
