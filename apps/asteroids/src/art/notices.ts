import {
  type Body,
  box,
  circle,
  type Drawing,
  hud,
  place,
  sinDeg,
  text,
  type View,
} from "@cosmic/core";
import { COLORS } from "./colors.ts";
import { shipColor } from "./ship.ts";

/** Names the coming wave, and lights up the edge that it will come from. */
export function waveWarning(wave: number, progress: number, view: View): Drawing {
  const { width, height } = view.screen;
  const title = text(`WAVE ${wave}`, { size: 64, fill: COLORS.large, glow: 12, bold: true });
  const edge = box(4, height, { fill: COLORS.flame, glow: 36 });
  const pulse = progress * (0.7 + 0.3 * sinDeg(720 * view.time));
  return [
    hud(title, {
      x: width / 2,
      y: height * 0.3,
      alpha: Math.min(5 * progress, 5 - 5 * progress, 1),
    }),
    // Rocks reach across the seam, so the far edge is no safer.
    place(edge, { y: height / 2, alpha: pulse }),
  ];
}

/** Marks the spot where a player's ship will appear. */
export function readyNotice(words: string, player: number, progress: number, view: View): Drawing {
  const color = shipColor(player);
  const pulse = sinDeg(360 * view.time);
  const notice = [
    place(circle(36, { stroke: color, glow: 8 }), { scale: 0.9 + 0.1 * pulse, alpha: 0.5 }),
    place(text(words, { size: 32, fill: color, glow: 6 }), { y: 80 }),
  ];
  return place(notice, { ...view.space.center, alpha: Math.min(4 * progress - 1, 1) });
}

/** Says what keeps the next ship waiting, and rings each such thing. `room` must be free of rocks. */
export function waitingNotice(
  what: string,
  dangers: readonly Body[],
  room: number,
  view: View,
): Drawing {
  const look = { stroke: COLORS.flame, glow: 8 };
  const alpha = 0.7 + 0.3 * sinDeg(720 * view.time);
  const notice = [
    circle(room, { stroke: COLORS.label, alpha: 0.5 }),
    place(text(`WAITING FOR ${what} TO PASS`, { size: 32, fill: COLORS.flame }), { y: room + 36 }),
  ];
  return [
    place(notice, { ...view.space.center }),
    dangers.map((danger) =>
      place(circle(danger.radius + 14, look), { x: danger.x, y: danger.y, alpha }),
    ),
  ];
}
