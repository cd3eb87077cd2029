import {
  circle,
  type Drawing,
  ease,
  line,
  type Point,
  place,
  polar,
  Random,
  text,
  type View,
  vector,
} from "@cosmic/core";
import { asteroidColor } from "./asteroid.ts";
import { COLORS, lensFor, neon, secondsSince } from "./pen.ts";

export const WRECK_SECONDS = 0.7;
const SHARD = [vector(-4, 0), vector(4, 0)];

interface Wreck extends Point {
  readonly id: number;
  readonly radius: number;
  readonly points: number;
  readonly since: number;
}

export function drawWreck({ id, x, y, radius, points, since }: Wreck, view: View): Drawing {
  const life = secondsSince(since, view) / WRECK_SECONDS;
  if (life >= 1) return undefined;
  const color = points < 0 ? COLORS.danger : asteroidColor(radius);
  const lens = lensFor(radius, view);
  const spread = ease("out", life);
  const random = new Random(id >>> 0);
  const shard = line(SHARD, neon(color, lens, 1.6));
  const shards = Array.from({ length: radius > 20 ? 14 : 9 }, () => {
    const { x, y } = polar(random.angle(), radius * 0.6 + random.between(15, 70) * spread);
    return place(shard, {
      x,
      y,
      angle: random.angle() + 400 * life,
      scale: random.between(0.6, 1.4),
    });
  });
  const ring = circle(radius, neon(color, view, 1));
  const label = text(points > 0 ? `+${points}` : points, {
    fill: points < 0 ? COLORS.danger : COLORS.text,
    size: 17,
    bold: true,
  });
  return place(
    [
      place(shards, { alpha: 1 - life, scale: lens.scale }),
      place(ring, { scale: 1 + 1.3 * spread, alpha: Math.max(0, 0.8 - 2 * life) }),
      points !== 0 &&
        place(label, {
          y: (-22 * spread) / view.zoom,
          scale: 1 / view.zoom,
          alpha: Math.min(1, 3 - 3 * life),
          layer: 1,
        }),
    ],
    { x, y },
  );
}
