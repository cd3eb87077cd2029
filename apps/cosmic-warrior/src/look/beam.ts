import { type Drawing, line, type Point, place, type View, vector } from "@cosmic/core";
import { neon, playerColor, secondsSince } from "./pen.ts";

export const BEAM_SECONDS = 0.25;

interface Beam extends Point {
  readonly angle: number;
  readonly length: number;
  readonly player: number;
  readonly since: number;
}

export function drawBeam({ x, y, angle, length, player, since }: Beam, view: View): Drawing {
  const ends = [vector(14, 0), vector(length, 0)];
  const beam = [
    line(ends, neon(playerColor(player), view, 4)),
    line(ends, { stroke: "#fff", lineWidth: 1.5 / view.zoom }),
  ];
  const alpha = Math.max(0, 1 - secondsSince(since, view) / BEAM_SECONDS);
  return place(beam, { x, y, angle, alpha, layer: 1 });
}
