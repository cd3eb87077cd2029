import { type Style, type Vector, vector } from "@cosmic/core";
import { INK } from "./palettes.ts";

/** Points from a list of x, y, x, y and so on. */
export function points(...numbers: number[]): Vector[] {
  return numbers.flatMap((x, at) => (at % 2 === 0 ? vector(x, numbers[at + 1] ?? 0) : []));
}

/** A flat colour in a dark outline, as everything that can be hit is drawn. */
export function inked(fill: string | undefined, lineWidth = 2): Style {
  return { fill, stroke: INK, lineWidth };
}
