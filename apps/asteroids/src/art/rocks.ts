import { type Drawing, line, polygon, Random, rockOutline, type Vector } from "@cosmic/core";

/** A glowing outline, cut into facets by faint lines. */
export function rock(corners: readonly Vector[], color: string): Drawing {
  const facet = { stroke: color, lineWidth: 1.25, alpha: 0.3 };
  const ridge = corners.filter((_, at) => at % 3 === 0);
  const summit = ridge.map((corner) => corner.rotated(20).times(0.42));
  return [
    polygon(summit, facet),
    ridge.map((corner, at) => line([corner, summit[at] ?? corner], facet)),
    polygon(corners, { stroke: color, lineWidth: 2.5, glow: 9 }),
  ];
}

/** A dozen looks for rocks of one size, built once so that renderers can share them. */
export function rockSet(radius: number, corners: number, color: string): Drawing[] {
  const random = new Random(radius);
  return Array.from({ length: 12 }, () => {
    // Two bites out of a rough ring read as a broken stone; even roughness reads as a blob.
    const bites = [0, random.integer(3, corners - 3)];
    const outline = rockOutline(random, { radius: 1.05 * radius, corners, roughness: 0.15 }).map(
      (corner, at) => corner.rotated(random.between(-8, 8)).times(bites.includes(at) ? 0.68 : 1),
    );
    return rock(outline, color);
  });
}
