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
  const panel = [
    scoreText(player.score, color, align),
    place(text(`SHIPS ${player.ships}`, { size: 28, fill: COLORS.label, align }), { y: 50 }),
    place(shipIcons(player.ships, color, inward), { y: 92 }),
  ];
  const x = seat === 0 ? MARGIN : view.screen.width - MARGIN;
  return hud(panel, { x, y: 50, alpha: active ? 1 : 0.45 });
}

/** A team's score, and the spare ships that any of its players may fly. */
export function teamPanel({ score, ships }: Player, { screen }: View): Drawing {
  const spares = ships > 0 && text(`SPARE SHIPS ${ships}`, { size: 28, fill: COLORS.label });
  const panel = [scoreText(score, COLORS.shot, "center"), place(spares, { y: 50 })];
  return hud(panel, { x: screen.width / 2, y: 50 });
}

/** Each of a team's players has a corner. With no ship flying there is no `charge`. */
export function hangarPanel(
  player: number,
  ships: number,
  charge: number | undefined,
  { screen, seats }: View,
): Drawing {
  const [align, inward] = player % 2 === 0 ? (["left", 1] as const) : (["right", -1] as const);
  const color = shipColor(player);
  const length = (GAUGE / 2) * (charge ?? 0);
  const gauge = length > 0 && box(length, 6, { fill: charge === 1 ? color : COLORS.flame });
  const name = [...(seats[player]?.name ?? "")].slice(0, 14).join("").toUpperCase();
  const panel = [
    text(name, { size: 28, fill: color, glow: 5, bold: true, align }),
    place(gauge, { x: (inward * length) / 2, y: 28 }),
    place(shipIcons(ships, color, inward), { y: 58 }),
  ];
  return hud(panel, {
    x: inward > 0 ? MARGIN : screen.width - MARGIN,
    y: player < 2 ? 40 : screen.height - 100,
    alpha: charge === undefined ? 0.45 : 1,
  });
}

function scoreText(score: number, fill: string, align: "left" | "center" | "right"): Drawing {
  return text(String(score).padStart(5, "0"), { size: 56, fill, glow: 9, bold: true, align });
}

function shipIcons(ships: number, color: string, inward: 1 | -1): Drawing {
  const icon = polygon(OUTLINE, { stroke: color, lineWidth: 3, glow: 6 });
  return Array.from({ length: Math.min(ships, MOST_ICONS) }, (_, at) =>
    place(icon, { x: inward * (11 + 30 * at), angle: -90, scale: 0.6 }),
  );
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
