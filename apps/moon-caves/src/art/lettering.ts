import { box, type Drawing, type Size, type TextStyle, text } from "@cosmic/core";
import { COLORS } from "./colors.ts";
import { font } from "./sheets.ts";

/** Words in the game's font. */
export function label(words: string | number, style: TextStyle = {}): Drawing {
  return text(words, { font, fill: COLORS.white, ...style });
}

/** A dark card with a border, to write on. */
export function panel({ width, height }: Size): Drawing {
  return [
    box(width + 4, height + 4, { fill: COLORS.night }),
    box(width + 2, height + 2, { fill: COLORS.steel }),
    box(width, height, { fill: COLORS.night }),
  ];
}

/** Seconds as `1:05`. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
