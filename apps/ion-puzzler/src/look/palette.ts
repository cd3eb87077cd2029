import type { Matter } from "../matter.ts";

/** As the rules give them. */
export const COLORS: Readonly<Record<Matter, string>> = {
  red: "#ff0000",
  green: "#00ff00",
  blue: "#0000ff",
  debris: "#808080",
};

export const INK = "#10141f";
export const ACCENT = "#ffd21f";
export const DANGER = "#ff3b30";
