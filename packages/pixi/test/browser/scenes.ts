import {
  arc,
  box,
  circle,
  image,
  line,
  type Mark,
  polygon,
  type Scene,
  type Shape,
  sprite,
  text,
} from "@cosmic/render";
import { PALETTE } from "./artwork.ts";
import type { Picture } from "./lab.ts";

export const sheet = image("sheet.svg", {
  width: 8,
  height: 8,
  columns: 2,
  rows: 2,
  pixelated: true,
});

export function mark(shape: Shape, x: number, y: number, pose: Partial<Mark> = {}): Mark {
  return { shape, x, y, angle: 0, scale: 1, alpha: 1, layer: 0, ...pose };
}

export function sceneOf(marks: Mark[], rest: Partial<Scene> = {}): Scene {
  const field = { x: 0, y: 0, width: 400, height: 300 };
  return { width: 400, height: 300, background: "#000", field, marks, hud: [], ...rest };
}

/** A scene of 80 by 60, which is quick to read pixel by pixel. */
export function smallScene(marks: Mark[], rest: Partial<Scene> = {}): Scene {
  const size = { width: 80, height: 60 };
  return sceneOf(marks, { ...size, field: { x: 0, y: 0, ...size }, ...rest });
}

/** A picture of square blocks as rows of the palette's letters, with `?` for any other block. */
export function lettersOf({ width, height, colors }: Picture, side: number) {
  const letterOf = (x: number, y: number) => {
    const found = colors(x * side, y * side, side, side).join();
    return Object.keys(PALETTE).find((letter) => PALETTE[letter] === found) ?? "?";
  };
  const rowOf = (y: number) =>
    Array.from({ length: width / side }, (_, x) => letterOf(x, y)).join("");
  const rows = Array.from({ length: height / side }, (_, y) => rowOf(y).replace(/\.+$/, ""));
  return rows.join("/").replace(/\/+$/, "");
}

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));
const ship = points([14, 0], [-10, 9], [-6, 0], [-10, -9]);
const rock = points(
  [40, 0],
  [24, 14],
  [28, 30],
  [0, 38],
  [-26, 28],
  [-38, 4],
  [-22, -10],
  [-24, -30],
  [6, -38],
  [30, -24],
);

/** Every kind of shape and style, in one picture. */
export const gallery = sceneOf(
  [
    mark(polygon(rock, { stroke: "#9cf", glow: 8 }), 55, 85),
    mark(polygon(rock, { stroke: "#9cf", fill: "#012", glow: 8 }), 130, 70, {
      scale: 0.5,
      angle: 40,
    }),
    mark(polygon(ship, { stroke: "#0ff", glow: 8 }), 185, 70, { angle: -60 }),
    mark(polygon(ship, { stroke: "#f4c", glow: 6, lineWidth: 1 }), 250, 80, { scale: 2.5 }),
    mark(circle(2, { fill: "#ff8", glow: 8 }), 310, 60),
    mark(circle(1, { glow: 6 }), 310, 90),
    mark(circle(30, { stroke: "lime", glow: 16 }), 390, 90),
    mark(arc(24, 200, 90, { stroke: "orange", lineWidth: 5, glow: 5 }), 40, 170),
    mark(arc(24, 30, 330, { fill: "gold" }), 105, 170),
    mark(box(44, 30, { stroke: "#f44", lineWidth: 4, glow: 6 }), 170, 170),
    mark(box(40, 30, { fill: "rgb(80 160 255 / 50%)" }), 195, 180, { angle: 20 }),
    mark(line(points([0, 0], [20, -20], [30, 10], [60, -10]), { glow: 6 }), 230, 170, {
      alpha: 0.6,
    }),
    mark(sprite(sheet, { frame: 3, width: 32, height: 32 }), 325, 170, { angle: 15 }),
    mark(sprite(sheet, { frame: 3, flipX: true }), 370, 170, { scale: 3, alpha: 0.5 }),
    mark(text("GAME OVER", { size: 32, bold: true, fill: "#f4c", glow: 10 }), 200, 230),
    mark(text("Æøß Ωμέγα <b>&", { size: 14, align: "right" }), 390, 275),
    mark(text("tilted", { fill: "#8f8", size: 0.2, glow: 0.1 }), 60, 270, {
      angle: -15,
      scale: 100,
    }),
  ],
  {
    field: { x: 0, y: 30, width: 400, height: 270 },
    hud: [mark(text("SCORE  012340", { align: "left", fill: "#0ff", glow: 4 }), 10, 15)],
  },
);
