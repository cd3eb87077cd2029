import {
  box,
  circle,
  cosDeg,
  type Drawing,
  line,
  linearGradient,
  place,
  polygon,
  Random,
  sinDeg,
  type Vector,
  type View,
  vector,
  wrap,
} from "@cosmic/core";
import { LAYERS, type Palette } from "./palettes.ts";

/** The backdrop is drawn at this size, and scaled to cover the picture. Its hills repeat. */
const WIDTH = 800;
const HEIGHT = 450;
const RIDGE = 1200;

const stars = ((random) =>
  Array.from({ length: 36 }, () =>
    place(circle(1, { fill: "#fff" }), {
      x: random.between(-WIDTH / 2, WIDTH / 2),
      y: random.between(-HEIGHT / 2, -20),
      scale: random.between(0.6, 1.5),
      alpha: random.between(0.3, 0.9),
    }),
  ))(new Random(3));

/** The near half of a ring, or the far half. */
function halfRing(from: number): Vector[] {
  return Array.from({ length: 19 }, (_, at) =>
    vector(105 * cosDeg(from + 10 * at), 20 * sinDeg(from + 10 * at)),
  );
}

function ridge(seed: number, height: number): Vector[] {
  const random = new Random(seed);
  const peaks = Array.from({ length: 20 }, (_, at) =>
    vector(
      (at * RIDGE) / 20 + random.between(0, 36),
      -height * random.between(0, 1) * (at % 2 ? 1 : 0.5),
    ),
  );
  const ends = [vector(RIDGE + 1, 0), vector(RIDGE + 1, HEIGHT), vector(0, HEIGHT), vector(0, 0)];
  return [...peaks.slice(1), ...ends];
}

const RINGS = { far: halfRing(180), near: halfRing(0) };
/** How many times each range passes in a lap, and where its foot is. */
const RANGES = [
  { outline: ridge(5, 95), passes: 1, y: 55 },
  { outline: ridge(8, 70), passes: 2, y: 105 },
];

/** Everything behind the track. */
export function sky(palette: Palette, { sight, space }: View): Drawing {
  const middle = vector(sight.x + sight.width / 2, sight.y + sight.height / 2);
  const ring = { stroke: palette.ring, lineWidth: 7 };
  const planet = [
    line(RINGS.far, ring),
    circle(56, { fill: linearGradient([palette.planet, palette.ring], 60) }),
    line(RINGS.near, ring),
  ];
  const hills = RANGES.map(({ outline, passes, y }, at) => {
    const range = polygon(outline, { fill: palette.hills[at] });
    const left = -WIDTH / 2 - RIDGE * wrap((passes * middle.x) / space.width, 1);
    const sunk = y + 0.06 * passes * (space.center.y - middle.y);
    return [left, left + RIDGE].map((x) => x < WIDTH / 2 && place(range, { x, y: sunk }));
  });
  const backdrop = [
    box(WIDTH, HEIGHT, { fill: linearGradient(palette.sky.map((color, at) => [at / 4, color])) }),
    stars,
    place(planet, { x: 255, y: -55, angle: -16 }),
    hills,
  ];
  const scale = 1.01 * Math.max(sight.width / WIDTH, sight.height / HEIGHT);
  return place(backdrop, { x: middle.x, y: middle.y, scale, layer: LAYERS.sky, wraps: false });
}
