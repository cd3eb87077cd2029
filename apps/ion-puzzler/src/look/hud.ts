import { box, type Drawing, hud, place, text, type View } from "@cosmic/core";
import { FIELD, WIDTH } from "../field.ts";
import type { Matter } from "../matter.ts";
import { ACCENT } from "./palette.ts";
import { MARGIN, TOP_HUD } from "./screen.ts";

const LABEL = "#9fb0cf";

interface Figures {
  readonly feats: Readonly<Record<Matter | "rgb", number>>;
  readonly groups: number;
  readonly score: number;
  readonly steps: number;
  readonly progress: number;
}

export function hudLook(board: Figures, view: View): Drawing {
  const { debris, red, green, blue, rgb } = board.feats;
  const top = [
    figure(36, "DH", debris, LABEL),
    figure(126, "IPG", board.groups, LABEL),
    figure(220, "S", board.score, ACCENT),
    figure(340, "T", clock(board.steps / Math.round(1 / view.dt)), LABEL),
  ];
  // Lighter than the particles, whose pure blue cannot be read on a dark ground.
  const bottom = [
    figure(50, "R", red, "#ff6b6b"),
    figure(150, "G", green, "#4dff6a"),
    figure(250, "B", blue, "#7d9bff"),
    figure(350, "RGB", rgb, LABEL),
  ];
  return [
    hud([top, meter(board.progress)], { x: MARGIN }),
    hud(bottom, { x: MARGIN, y: TOP_HUD + FIELD.bottom }),
  ];
}

function figure(x: number, label: string, value: string | number, color: string): Drawing {
  return [
    place(text(label, { size: 26, bold: true, fill: color }), { x, y: 32 }),
    place(text(value, { size: 38, bold: true }), { x, y: 73 }),
  ];
}

/** The walls light up from the floor as the score nears 100. */
function meter(progress: number): Drawing {
  const height = FIELD.bottom * progress;
  const light = box(6, height, { fill: ACCENT });
  const y = TOP_HUD + FIELD.bottom - height / 2;
  return progress > 0 && [-7, WIDTH + 7].map((x) => place(light, { x, y }));
}

function clock(seconds: number): string {
  const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, "0");
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}
