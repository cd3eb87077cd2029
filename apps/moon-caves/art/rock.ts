import { type Paint, paint, speckle } from "./picture.ts";
import type { Theme } from "./themes.ts";

const SIZE = 16;
const COLUMNS = 16;
/** How far into the rock its stones can be seen. */
const LIT_DEPTH = 11;

/** Whether there is rock at a pixel of a tile, or of its neighbours. */
type Form = (x: number, y: number) => boolean;

/** Tiled's order for a terrain's neighbours: clockwise from the top. */
const NEIGHBORS = ["0,-1", "1,-1", "1,0", "1,1", "0,1", "-1,1", "-1,0", "-1,-1"];

/** The 47 ways to have neighbours, a bit for each. A corner counts only between two sides. */
const BLOBS = [...Array(256).keys()].filter((bits) =>
  [1, 3, 5, 7].every(
    (corner) =>
      !((bits >> corner) & 1) || (bits >> (corner - 1)) & (bits >> ((corner + 1) % 8)) & 1,
  ),
);

/** The ground's height at the left and the right of each slope, in tiles. */
const SLOPES = [
  [0, 1],
  [1, 0],
  [0, 0.5],
  [0.5, 1],
  [1, 0.5],
  [0.5, 0],
] as const;

function blob(bits: number): Form {
  return (x, y) => {
    const neighbor = NEIGHBORS.indexOf(`${Math.floor(x / SIZE)},${Math.floor(y / SIZE)}`);
    return neighbor < 0 || ((bits >> neighbor) & 1) === 1;
  };
}

function slope([left, right]: readonly [number, number], tilesBelow: number): Form {
  return (x, y) => y + 0.5 > SIZE * (1 - left - tilesBelow) - (right - left) * (x + 0.5);
}

const FORMS = [
  ...BLOBS.map(blob),
  ...SLOPES.map((heights) => slope(heights, 0)),
  ...SLOPES.map((heights) => slope(heights, 1)),
];

/** The middles of the stones in a tile. */
const STONES = [
  [3, 2],
  [11, 4],
  [6, 9],
  [14, 11],
  [8, 14],
] as const;

/** The way from the nearest stone's middle to a pixel, and whether it lies in a crack. */
function stoneAt(x: number, y: number): { dx: number; dy: number; isCrack: boolean } {
  const around = (gap: number): number => ((gap + 24) % SIZE) - 8;
  const [first = { dx: 0, dy: 0, far: 0 }, second = first] = STONES.map(([across, down]) => {
    const [dx, dy] = [around(x - across), around(y - down)];
    return { dx, dy, far: Math.hypot(dx, 1.2 * dy) };
  }).sort((a, b) => a.far - b.far);
  return { ...first, isCrack: second.far - first.far < 0.9 };
}

function depthAt(form: Form, x: number, y: number): number {
  let depth = LIT_DEPTH;
  for (let dy = -LIT_DEPTH; dy <= LIT_DEPTH; dy++) {
    for (let dx = -LIT_DEPTH; dx <= LIT_DEPTH; dx++) {
      if (!form(x + dx, y + dy)) depth = Math.min(depth, Math.hypot(dx, dy));
    }
  }
  return depth;
}

/** Stones that fade into the dark, under a crust wherever the rock faces up. */
function rockAt({ rock, crust }: Theme, form: Form, x: number, y: number): Paint {
  if (!form(x, y)) return undefined;
  const thickness = 3 + Math.floor(2.4 * speckle(x >> 1, 0, 3));
  const below = [1, 2, 3, 4, 5, 6].find((up) => !form(x, y - up)) ?? Infinity;
  if (below <= thickness) return crust[below === 1 ? 2 : below < thickness ? 1 : 0];
  if (below === thickness + 1) return rock[0];
  const depth = depthAt(form, x, y);
  const { dx, dy, isCrack } = stoneAt(x, y);
  if (depth <= 1) return rock[isCrack ? 1 : 2];
  if (isCrack || depth === LIT_DEPTH) return rock[0];
  const light = 2.9 - depthAt(form, x - dx, y - dy) / 4.5 + (dx + 2 * dy < -2 ? 0.9 : 0);
  return rock[Math.min(Math.max(Math.floor(light), 0), 3)];
}

/** A lone stone or two, to break up the dark. */
function pebbleAt({ rock }: Theme, variant: number, x: number, y: number): Paint {
  const { dx, dy, isCrack } = stoneAt((x + 3 * variant) % SIZE, (y + 5 * variant) % SIZE);
  const isInside = Math.hypot(x - dx - 8, y - dy - 8) < 4.5;
  return rock[isInside && !isCrack && Math.hypot(dx, 1.3 * dy) < 2 + variant / 4 ? 1 : 0];
}

/** Tufts and boulders for floors, then spurs and creepers for ceilings, four of each. */
function ornamentAt({ rock, crust }: Theme, index: number, x: number, y: number): Paint {
  const chance = speckle(x, index, 7);
  const fromMiddle = Math.abs(x - 5 - 2 * (index % 4));
  const up = SIZE - y;
  if (index < 4) {
    const height = chance < 0.55 ? 0 : 8 * chance - 2 - fromMiddle / 3;
    return up > height ? undefined : crust[up + 1 > height ? 1 : 0];
  }
  if (index < 8) {
    const radius = Math.hypot(fromMiddle, 1.2 * up);
    return radius > 5 - (index % 2) ? undefined : rock[up > 2 && x < 5 + 2 * (index % 4) ? 3 : 2];
  }
  if (index < 12) {
    const length = 11 - 2 * (index % 3) - 3 * fromMiddle + 2 * chance;
    return y > length ? undefined : rock[x < 5 + 2 * (index % 4) ? 2 : 1];
  }
  const length = x % 4 === 1 ? 14 * chance : -1;
  return y > length ? undefined : y + 1 > length ? crust[2] : rock[2];
}

/** A theme's tileset: the blobs, slopes, what lies under slopes, pebbles, and a row of ornaments. */
export function paintRock(name: string, theme: Theme): void {
  paint(`${name}-rock`, [COLUMNS * SIZE, 5 * SIZE], (across, down) => {
    const index = Math.floor(down / SIZE) * COLUMNS + Math.floor(across / SIZE);
    const [x, y, form] = [across % SIZE, down % SIZE, FORMS[index]];
    if (form) return rockAt(theme, form, x, y);
    if (index < 4 * COLUMNS) return pebbleAt(theme, index - FORMS.length, x, y);
    return ornamentAt(theme, index % COLUMNS, x, y);
  });
}
