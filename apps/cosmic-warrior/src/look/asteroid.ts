import {
  circle,
  type Drawing,
  ease,
  line,
  place,
  polar,
  polygon,
  Random,
  type Vector,
  type View,
} from "@cosmic/core";
import { COLORS, lensFor, neon, secondsSince } from "./pen.ts";

const SHAPES = 8;
const ARRIVAL_SECONDS = 0.4;
const cuts = new Map<number, Cut>();

/** An outline, and the facets that make it look solid. */
interface Cut {
  readonly outline: readonly Vector[];
  readonly facets: readonly (readonly Vector[])[];
}

/** It keeps close to the circle that collides, so that a near miss looks like one. */
function cutOf(radius: number, shape: number): Cut {
  const key = radius * SHAPES + shape;
  const known = cuts.get(key);
  if (known) return known;
  const random = new Random(shape);
  const corners = radius > 20 ? 11 : 7;
  const outline = Array.from({ length: corners }, (_, corner) =>
    polar(
      ((corner + random.between(-0.25, 0.25)) * 360) / corners,
      radius * random.between(0.88, 1.08),
    ),
  );
  const peak = polar(random.angle(), radius * 0.3);
  const facets = outline.filter((_, corner) => corner % 3 === 1).map((corner) => [peak, corner]);
  cuts.set(key, { outline, facets });
  return { outline, facets };
}

export function asteroidColor(radius: number): string {
  return radius > 20 ? COLORS.large : COLORS.small;
}

export function drawAsteroid(
  { id, radius, angle, arrival }: { id: number; radius: number; angle: number; arrival: number },
  view: View,
): Drawing {
  const lens = lensFor(radius, view);
  const color = asteroidColor(radius);
  const { outline, facets } = cutOf(radius, id % SHAPES);
  const facet = { stroke: color, lineWidth: 1 / lens.zoom, alpha: 0.28 };
  const rock = [
    polygon(outline, { ...neon(color, lens), fill: radius > 20 ? "#141334" : "#241d14" }),
    facets.map((points) => line(points, facet)),
  ];
  // It tumbles at its own pace, whatever way it is heading.
  const tumble = view.time * (((id * 37) % 90) - 45) - angle;
  const grown = arrival > 0 ? Math.min(1, secondsSince(arrival, view) / ARRIVAL_SECONDS) : 1;
  const { scale } = lens;
  return [
    place(rock, { angle: tumble, scale: scale * (0.7 + 0.3 * ease("out", grown)) }),
    grown < 1 &&
      place(circle(radius, neon(color, lens, 1)), {
        scale: scale * (2 - grown),
        alpha: 0.6 * (1 - grown),
      }),
  ];
}
