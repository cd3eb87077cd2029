import { noise, paint, shade, speckle } from "./picture.ts";
import { THEMES, type Theme } from "./themes.ts";

const [WIDTH, HEIGHT] = [384, 256];
const SIZE = [WIDTH, HEIGHT] as const;

/** Above 0 inside pillars and spurs of rock. It repeats both ways. */
function pillars(x: number, y: number, count: number, seed: number): number {
  const [across, down] = [x / WIDTH, y / HEIGHT];
  const broad = noise(across, down, count, 2, seed);
  const ribs = noise(across, down, count * 5, 3, seed + 1);
  return broad + 0.3 * ribs + 0.04 * noise(across, down, 64, 32, seed) - 0.76;
}

/** Two layers for parallax: a glowing haze with distant pillars, and darker pillars before it. */
export function paintCave(name: string, { air, crust }: Theme, seed: number): void {
  paint(`${name}-far`, SIZE, (x, y) => {
    const inside = pillars(x, y, 9, seed);
    if (inside > 0) return air[2];
    if (speckle(x, y, seed) > 0.9994) return crust[0];
    return shade(air.slice(2), 0.3 - 1.5 * inside, x, y);
  });
  paint(`${name}-near`, SIZE, (x, y) => {
    const inside = pillars(x, y, 6, seed + 5);
    if (inside < 0) return undefined;
    if (pillars(x - 2, y - 1, 6, seed + 5) < 0) return air[2];
    return shade([air[1], air[0]], 6 * inside - 0.4, x, y);
  });
}

/** The sky over the surface, with the Earth in it, and two ranges of hills. */
export function paintSurface(): void {
  const { air, rock, crust } = THEMES.dust;
  paint("sky", SIZE, (x, y) => {
    const [dx, dy] = [(x - 280) / 22, (y - 70) / 22];
    if (Math.hypot(dx, dy) < 1) return earthAt(dx, dy, x, y);
    const star = speckle(x, y, 2);
    if (star > 0.997) return star > 0.9993 ? crust[2] : rock[star > 0.998 ? 3 : 2];
    const dust = noise(x / WIDTH, y / HEIGHT, 4, 4, 9) / 4;
    return shade([0x07071a, 0x0d0d24, ...air.slice(0, 3)], (y / HEIGHT) ** 2 + dust, x, y);
  });
  for (const [name, peaks, dark, light] of [
    ["mountains", 7, air[3], rock[2]],
    ["hills", 4, air[2], air[4]],
  ] as const) {
    const ridge = (x: number): number =>
      190 - 12 * peaks * noise(x / WIDTH, 0, peaks, 1, peaks) - 9 * noise(x / WIDTH, 0, 30, 1, 1);
    paint(name, SIZE, (x, y) => {
      const depth = y - ridge(x);
      const sunlit = 4 * (ridge(x + depth / 2) - ridge(x + depth / 2 + 6));
      return depth < 0 ? undefined : shade([dark, light], (6 + sunlit - depth) / 8, x, y);
    });
  }
}

function earthAt(dx: number, dy: number, x: number, y: number): number | undefined {
  const [u, v] = [(dx + 1) / 2, (dy + 1) / 2];
  const isCloud = noise(u, v, 5, 12, 4) > 0.72;
  const isLand = noise(u, v, 5, 4, 8) + 0.2 * noise(u, v, 14, 14, 1) > 0.66;
  const lit = isCloud ? [0x8fa6d6, 0xf2f8ff] : isLand ? [0x27694f, 0x5cb86a] : [0x22448f, 0x3b82dd];
  return shade([0x111738, ...lit], 2.4 - 1.7 * Math.hypot(dx + 0.5, dy + 0.4), x, y);
}
