import { type Drawing, place, text } from "@cosmic/core";
import { CREAM, INK } from "./palettes.ts";

interface LabelOptions {
  readonly color?: string | undefined;
  readonly align?: "left" | "center" | "right";
  readonly x?: number;
  readonly y?: number;
}

/** Bold words on a hard shadow, which read against any sky. */
export function label(words: string, size: number, options: LabelOptions = {}): Drawing {
  const { color = CREAM, align = "center", x = 0, y = 0 } = options;
  const shift = Math.max(size / 14, 1.2);
  return [
    place(text(words, { size, align, bold: true, fill: INK }), { x: x + shift, y: y + shift }),
    place(text(words, { size, align, bold: true, fill: color }), { x, y }),
  ];
}

/** Such as `1:07.25`. */
export function clockFace(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const rest = `${hundredths % 6000}`.padStart(4, "0");
  return `${Math.floor(hundredths / 6000)}:${rest.slice(0, 2)}.${rest.slice(2)}`;
}

export function ordinal(rank: number): string {
  return `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;
}

/** A name that is short enough for a tag or a table. */
export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : name;
}
