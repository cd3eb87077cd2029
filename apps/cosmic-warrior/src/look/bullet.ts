import { circle, type Drawing, line, place, type View, vector } from "@cosmic/core";
import { config } from "../course/config.ts";
import { neon, playerColor } from "./pen.ts";

const TAIL = [vector(-14, 0), vector(0, 0)];

export function drawBullet(
  { moves, radius }: { moves: number; radius: number },
  player: number,
  view: View,
): Drawing {
  const color = playerColor(player);
  // A new bullet has no earlier place to be blended from, so it is drawn leaving the spaceship.
  const x = moves === 1 ? -config.speed.bullet * (1 - view.blend) : 0;
  const head = circle(Math.max(radius, 2 / view.zoom), { fill: "#fff" });
  return place([line(TAIL, neon(color, view, 2.5)), head], { x, layer: 1 });
}
