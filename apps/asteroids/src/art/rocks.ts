import { type Drawing, line, polygon, Random, rockOutline, type Vector } from "@cosmic/core";

/** Few enough that renderers can share their geometry. */
const SHAPES = 12;

/** A glowing outline, cut into facets by faint lines that meet off centre. */
export function rock(corners: readonly Vector[], color: string): Drawing {
  const facet = { stroke: color, lineWidth: 1.25, alpha: 0.3 };
  const ridge = corners.filter((_, at) => at % 3 === 0);
  const summit = ridge.map((corner) => corner.rotated(20).times(0.42));
  return [
    polygon(summit, facet),
    ridge.map((corner, at) => line([corner, summit[at] ?? corner], facet)),
    polygon(corners, { stroke: color, lineWidth: 2.5, glow: 8 }),
  ];
}

/** An arcade rock touches as a circle, so its outline is only art, chosen by its id. */
export function arcadeRock(id: number, radius: number, color: string): Drawing {
  const corners = radius > 40 ? 14 : radius > 20 ? 11 : 8;
  return rock(rockOutline(new Random(id % SHAPES), { radius, corners, roughness: 0.2 }), color);
}
