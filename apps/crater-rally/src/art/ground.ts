import {
  box,
  circle,
  type Drawing,
  line,
  linearGradient,
  place,
  polygon,
  Random,
  type Vector,
  vector,
} from "@cosmic/core";
import type { RigidShape } from "@cosmic/physics";
import type { Chasm, Ground } from "../ground.ts";
import { points } from "./outline.ts";
import { INK, LAYERS, type Palette } from "./palettes.ts";

/** The ground is drawn in slices of this many segments, so that those off screen are skipped. */
const SLICE = 12;
const DEPTH = 900;

const drawn = new WeakMap<RigidShape, Drawing>();

export function groundArt(ground: Ground, palette: Palette): Drawing {
  if (!drawn.has(ground.shape)) {
    const art = [
      slicesOf(ground).map((slice) => strata(slice, palette)),
      rubble(ground, palette),
      ground.chasms.map((chasm) => abyss(chasm, palette)),
    ];
    drawn.set(ground.shape, place(art, { layer: LAYERS.ground }));
  }
  return drawn.get(ground.shape);
}

/** Each begins on the last point of the one before. */
function slicesOf(ground: Ground): Vector[][] {
  const surface = points(...ground.points);
  const count = Math.ceil((surface.length - 1) / SLICE);
  return Array.from({ length: count }, (_, at) => surface.slice(at * SLICE, (at + 1) * SLICE + 1));
}

function strata(slice: readonly Vector[], { crust, soil, rock }: Palette): Drawing {
  const [origin = vector(0, 0)] = slice;
  const surface = slice.map((point) => point.minus(origin));
  // Each slice runs a little under the next, so that no hairline shows between them.
  const end = vector(1.5, 0).plus(surface.at(-1) ?? origin);
  const edge = [...surface, end];
  const band = (depth: number, fill: string): Drawing =>
    polygon([...edge, ...edge.map(({ x, y }) => vector(x, y + depth)).reverse()], { fill });
  const bottom = [vector(end.x, DEPTH), vector(0, DEPTH)];
  const layers = [
    polygon([...edge, ...bottom], { fill: rock }),
    place(band(46, soil), { layer: 0.1 }),
    place(band(12, crust), { layer: 0.2 }),
    line(surface, { stroke: INK, lineWidth: 2.5, layer: 0.3 }),
  ];
  return place(layers, { x: origin.x, y: origin.y });
}

/** Stones in the ground and spires behind it, which show the speed on a level road. */
function rubble(ground: Ground, { soil, rock, hills }: Palette): Drawing {
  const random = new Random(1);
  const stone = circle(10, { fill: soil, alpha: 0.35, layer: 0.4 });
  const pebble = circle(10, { fill: rock, alpha: 0.4, layer: 0.4 });
  const spire = polygon(points(-20, 30, -13, -22, -4, -34, 3, -16, 11, -24, 21, 30), {
    fill: rock,
    stroke: hills[1],
    alpha: 0.75,
    layer: -0.5,
  });
  return Array.from({ length: Math.floor(ground.length / 70) }, (_, at) => {
    const x = 70 * at + random.between(0, 50);
    const y = ground.heightAt(x);
    return (
      !ground.chasmAt(x, 30) && [
        place(stone, { x, y: y + random.between(70, 240), scale: random.between(0.5, 1.8) }),
        place(pebble, { x, y: y + random.between(20, 38), scale: random.between(0.2, 0.5) }),
        random.chance(0.14) && place(spire, { x, y, scale: random.between(0.5, 1.1) }),
      ]
    );
  });
}

/** The dark of a chasm, and the glow at the bottom of it. */
function abyss({ from, to, rim }: Chasm, { glow }: Palette): Drawing {
  const fill = linearGradient([`${INK}00`, [0.25, INK], [0.75, glow], glow]);
  return place(box(to - from, 340, { fill, layer: -0.6 }), { x: (from + to) / 2, y: rim + 170 });
}
