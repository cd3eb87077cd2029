import { type Point, vector } from "@cosmic/core";

export const SCREEN = { width: 800, height: 680 };
/** Where the lander's feet come to rest. */
export const PAD = { x: 440, y: 610 };

export const COLORS = {
  white: "#eef4ff",
  gold: "#ffc857",
  flame: "#ff8a3c",
  safe: "#5df2a6",
  danger: "#ff5c6c",
  ice: "#6fd6ff",
  label: "#8fa0bd",
  faint: "#2c3752",
};

/** Points from a flat list of coordinates: x, y, x, y and so on. */
export function points(...numbers: number[]): Point[] {
  return numbers.flatMap((x, at) => (at % 2 === 0 ? vector(x, numbers[at + 1] ?? 0) : []));
}
