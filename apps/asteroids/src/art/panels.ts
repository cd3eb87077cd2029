import { box, type Drawing, hud, place, polygon, text, type View } from "@cosmic/core";
import type { Player } from "../arcade/scoreboard.ts";
import { COLORS } from "./colors.ts";
import { OUTLINE, shipColor } from "./ship.ts";

const MARGIN = 28;
const MOST_ICONS = 6;
const GAUGE = 220;

/** Shows where the map ends, on a screen that is black all over. */
export function frame({ space }: View): Drawing {
  const edge = box(space.width - 2, space.height - 2, { stroke: COLORS.frame, layer: -1 });
  return place(edge, { x: space.width / 2, y: space.height / 2 });
}

/** The first player's is on the left, and the second's mirrors it. */
export function playerPanel(player: Player, seat: number, active: boolean, view: View): Drawing {
  const [align, inward] = seat === 0 ? (["left", 1] as const) : (["right", -1] as const);
  const color = shipColor(seat);
  const icon = polygon(OUTLINE, { stroke: color, lineWidth: 3, glow: 6 });
  const icons = Array.from({ length: Math.min(player.ships, MOST_ICONS) }, (_, at) =>
    place(icon, { x: inward * (11 + 30 * at), y: 92, angle: -90, scale: 0.6 }),
  );
  const panel = [
    text(String(player.score).padStart(5, "0"), {
      size: 56,
      fill: color,
      glow: 9,
      bold: true,
      align,
    }),
    place(text(`SHIPS ${player.ships}`, { size: 28, fill: COLORS.label, align }), { y: 50 }),
    icons,
  ];
  const x = seat === 0 ? MARGIN : view.screen.width - MARGIN;
  return hud(panel, { x, y: 50, alpha: active ? 1 : 0.45 });
}

export function chargeGauge(charge: number, { screen }: View): Drawing {
  const isReady = charge >= 1;
  const fill = isReady ? COLORS.ship : COLORS.flame;
  const state = isReady ? "READY" : `${10 * Math.floor(10 * charge)}%`;
  const cell = box(GAUGE / 10 - 6, 8, { fill, glow: 4 });
  const cells = Array.from({ length: 10 }, (_, at) =>
    place(cell, { x: ((at - 4.5) * GAUGE) / 10, y: 34, alpha: at + 1 <= 10 * charge ? 1 : 0.1 }),
  );
  const label = text(`HYPERSPACE ${state}`, { size: 28, fill: isReady ? COLORS.label : fill });
  return hud([label, cells], { x: screen.width / 2, y: 40 });
}

export function classicPanel(score: number, rocks: number, shots: number, view: View): Drawing {
  const points = text(String(score).padStart(4, "0"), {
    size: 40,
    fill: COLORS.ship,
    glow: 7,
    bold: true,
    align: "left",
  });
  const counts = text(`SHOTS ${shots}  ROCKS ${rocks}`, {
    size: 24,
    fill: COLORS.label,
    align: "right",
  });
  return [hud(points, { x: MARGIN, y: 36 }), hud(counts, { x: view.screen.width - MARGIN, y: 36 })];
}
