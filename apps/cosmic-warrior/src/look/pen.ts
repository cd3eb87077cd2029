import type { Point, Style, View } from "@cosmic/core";

export const COLORS = {
  space: "#050814",
  players: ["#5ef2ff", "#ff7ad9"],
  large: "#a79bff",
  small: "#ffd166",
  fuel: "#6dff9c",
  caution: "#ffe45e",
  warning: "#ffa34d",
  danger: "#ff5c72",
  flame: "#ffb347",
  text: "#eaf4ff",
  label: "#93a7cc",
  rule: "#24345c",
} as const;

export function playerColor(player: number): string {
  return player === 0 ? COLORS.players[0] : COLORS.players[1];
}

/** A glowing line that is equally thick on screen, however large the map. */
export function neon(color: string, { zoom }: Pick<View, "zoom">, width = 2): Style {
  return { stroke: color, lineWidth: width / zoom, glow: (3 * width) / zoom };
}

/** How much to enlarge something so that it never shrinks to a speck, and its zoom after that. */
export function lensFor(radius: number, { zoom }: View): { scale: number; zoom: number } {
  const scale = Math.max(1, 9 / (radius * zoom));
  return { scale, zoom: zoom * scale };
}

/** The place on the map that is in the middle of the picture. */
export function eyeOf({ sight }: View): Point {
  return { x: sight.x + sight.width / 2, y: sight.y + sight.height / 2 };
}

/** Seconds since a moment of play. It runs on after the end, so that effects play out. */
export function secondsSince(moment: number, view: View): number {
  return Math.max(0, view.time + view.dt + view.afterEnd - moment);
}
