import { box, type Drawing, ease, lerp, place, text } from "@cosmic/core";
import { WIDTH } from "../field.ts";
import { ACCENT, INK } from "./palette.ts";

const HINT_STYLE = { size: 30, bold: true, fill: INK, width: 300, lineHeight: 1.3 };
const HINT = [
  place(text("Push colours into lines.", HINT_STYLE), { y: 168 }),
  place(text("Catch debris on the yellow cap.", HINT_STYLE), { y: 262 }),
];

/** `progress` is how much of this second has gone. */
export function countdownLook(count: number, progress: number): Drawing {
  const digit = text(count, { size: 96, bold: true, fill: "#1467d6" });
  const scale = lerp(1.4, 1, ease("out", progress * 4));
  return place([place(digit, { y: 70, scale }), HINT], { x: WIDTH / 2 });
}

const PLAQUE = box(72, 38, { fill: INK });

/** `progress` is how much of its life has gone. */
export function bonusLook(points: number, progress: number): Drawing {
  const label = text(`+${points}`, { size: 30, bold: true, fill: ACCENT });
  const scale = ease("back", progress * 5);
  return place([PLAQUE, label], { scale, alpha: 1 - ease("in", progress * 2 - 1), layer: 3 });
}
